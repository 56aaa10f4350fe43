import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { emptyProject } from "../src/project.test-kit.js";
import { publishedPackages, ROOT, readManifest } from "../workspace.js";

const packages = publishedPackages();
const root = readManifest(ROOT);

const builtFiles = (folder) =>
  readdirSync(join(folder, "dist"), { recursive: true })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .map((file) => readFileSync(join(folder, "dist", file), "utf8"));

function packagesNamedIn(code) {
  const imported = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  const required = [...code.matchAll(/createRequire\d*\([^)]*\)\(\s*["`]([^"`]+)["`]/g)].map(
    ([, id]) => id,
  );
  return (
    [...imported, ...required]
      .filter((specifier) => !/^(\.|node:)/.test(specifier))
      // It is an optional peer of core, so whoever opens a log has to bring it.
      .flatMap((one) => (one === "@doubleblind/core/sqlite" ? [one, "better-sqlite3"] : one))
      .map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0])
  );
}

describe.each(packages)("$id", ({ folder, manifest }) => {
  test("depends on just what its build imports", () => {
    const declared = Object.keys({
      ...manifest.dependencies,
      ...manifest.peerDependencies,
      ...manifest.optionalDependencies,
    });
    expect(new Set(builtFiles(folder).flatMap(packagesNamedIn))).toEqual(new Set(declared));
  });

  test("has inlined no other package, as the bundler does with one that is not declared", () => {
    expect(
      builtFiles(folder)
        .join("\n")
        // The openai SDK is inlined on purpose.
        .match(/^\/\/ \.\.\/(?!.*\/node_modules\/openai\/).*$/gm),
    ).toBeNull();
  });

  test("has an internal entry just if it has the source of one", () => {
    expect("./internal" in manifest.exports).toBe(existsSync(join(folder, "src/internal.ts")));
  });

  test.runIf(manifest.exports["."])("has types for a project that does not read `exports`", () => {
    expect(manifest.typesVersions).toEqual({ "*": { "*": ["./dist/*.d.ts"] } });
  });

  test("shares the version, licence and Node of the rest, and is public", () => {
    const { version, license, engines } = root;
    const publishConfig = { access: "public" };
    expect(manifest).toMatchObject({ version, license, engines, publishConfig });
  });
});

test("the root, which a git URL installs, depends on what the packages do, bar the cluster and the reader's runtime", () => {
  const { catalog } = parse(readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8"));
  const needed = packages
    .filter(({ id }) => id !== "cluster")
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([name]) => !name.startsWith("@doubleblind/"))
    .map(([name, range]) => `${name}@${range === "catalog:" ? catalog[name] : range}`);
  const declared = Object.entries(root.dependencies).map((entry) => entry.join("@"));
  expect(new Set(declared)).toEqual(new Set(needed));
});

describe("SQLite", () => {
  const REFUSE = `export function resolve(specifier, context, next) {
    if (/^better-sqlite3\\b/.test(specifier)) throw new Error("Loaded " + specifier);
    return next(specifier, context);
  }`;

  function importWithout(file) {
    const project = emptyProject();
    onTestFinished(project.remove);
    project.write("refuse.mjs", REFUSE);
    project.write(
      "main.mjs",
      `import { register } from "node:module";
       register("./refuse.mjs", import.meta.url);
       await import(process.argv[2]);`,
    );
    return project.attempt("node", "main.mjs", join(ROOT, "packages", file));
  }

  test.each(["topics", "match", "scorers"])("is not loaded by %s", async (id) => {
    expect(await importWithout(`${id}/dist/index.js`)).toMatchObject({ code: 0 });
  });

  test("would be noticed", async () => {
    expect((await importWithout("core/dist/sqlite.js")).stderr).toContain("Loaded better-sqlite3");
  });
});
