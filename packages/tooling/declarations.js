// Writes every package's .d.ts files from one TypeScript program. A program per package would
// parse Node's and zod's types fourteen times, and take several times as long.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { entryPoints, publishedPackages, ROOT } from "./workspace.js";

const packages = publishedPackages();
const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const program = ts.createProgram(
  packages.flatMap(entryPoints).map(({ source }) => source),
  { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true },
);

function declare(source) {
  let declaration = "";
  const keep = (_name, text) => {
    declaration = text;
  };
  const { diagnostics } = program.emit(program.getSourceFile(source), keep, undefined, true);
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  return declaration;
}

for (const workspace of packages) {
  const src = join(workspace.folder, "src");
  const dist = join(workspace.folder, "dist");
  mkdirSync(dist, { recursive: true });
  for (const file of readdirSync(dist, { recursive: true })) {
    if (file.endsWith(".d.ts")) rmSync(join(dist, file));
  }

  // Only what an entry point's types reach is published. The set grows as it is walked.
  const reached = new Set(entryPoints(workspace).map(({ source }) => source));
  for (const source of reached) {
    const declaration = declare(source);
    const file = join(dist, relative(src, source).replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, declaration);

    for (const { fileName } of ts.preProcessFile(declaration).importedFiles) {
      if (!fileName.startsWith(".")) continue;
      const imported = resolve(dirname(source), fileName.replace(/\.js$/, ".ts"));
      if (!imported.startsWith(src + sep)) {
        throw new Error(`${source} exposes a type that its owner does not export: ${fileName}`);
      }
      reached.add(imported);
    }
  }
}
