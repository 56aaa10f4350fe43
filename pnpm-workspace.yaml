packages:
  - packages/*

catalog:
  "@hono/node-server": 2.1.13
  "@types/better-sqlite3": ^7.6.13
  better-sqlite3: ^12.11.1
  hono: 4.13.28
  openai: ^6.49.0
  p-limit: ^7.3.3
  yaml: ^2.9.1
  zod: ^4.6.7

engineStrict: true

ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs
  - sharp

# Without this, pnpm skips the native build and still exits 0.
onlyBuiltDependencies:
  - better-sqlite3
