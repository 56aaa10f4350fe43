import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { publishedPackages } from "../workspace.js";

/** Each source file of a package, with the files that it imports, if only for their types. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test|\.test-kit)\.ts$/.test(file))
    .map((file) => file.replaceAll("\\", "/"));
  const importedBy = (file) =>
    ts
      .preProcessFile(readFileSync(join(folder, file), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\.js$/, ".ts")));
  return new Map(files.map((file) => [file, importedBy(file)]));
}

function circlesIn(imports) {
  const [circles, seen] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

// Between packages, the linter's floors rule circles out.
test.each(publishedPackages())("$id has no import circle", ({ folder }) => {
  const imports = importsIn(join(folder, "src"));
  expect([...imports.values()].flat()).not.toEqual([]);
  expect(circlesIn(imports)).toEqual([]);
});

test("a circle would be named", () => {
  const imports = new Map(Object.entries({ a: ["b", "d"], b: ["c", "d"], c: ["b"] }));
  expect(circlesIn(imports)).toEqual(["b > c > b"]);
});
