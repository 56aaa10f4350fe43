packages:
  - packages/*
  - packages/tooling/reader-runtime

catalog:
  "@hono/node-server": 2.1.13
  "@types/better-sqlite3": ^7.6.13
  # npm picks by `engines`: 12 on Node 20, and later 13, which has no install script.
  better-sqlite3: ^12.11.1 || ^13.2.0
  hono: 4.13.28
  openai: ^6.49.0
  p-limit: ^7.3.3
  yaml: ^2.9.1
  zod: ^4.6.7

engineStrict: true

# A lock file cannot pick by `engines`, so the checkout holds both.
overrides:
  better-sqlite3: link:packages/tooling/sqlite
  # An optional peer, which would bring the reader's runtime into every install.
  mem0ai>@huggingface/transformers: "-"

ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs
  - sharp

# Without this, pnpm skips the native build and still exits 0.
onlyBuiltDependencies:
  - better-sqlite3

# A filter cannot leave out what a linked package needs. So the reader's runtime is installed by
# `reader-runtime`, which nothing links to, and hoisted to where the reader finds it.
ignoredOptionalDependencies:
  - "@huggingface/transformers"
publicHoistPattern:
  - "@huggingface/transformers"
