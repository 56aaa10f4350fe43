import { posix, relative, sep } from "node:path";
import ts from "typescript";
import { ROOT } from "../workspace.js";

const INTRODUCTION = `# API reference

Every public export, with its comment from the source. A name links to its declaration, and
[packages/tooling/api](../packages/tooling/api) spells out each type. Paths that end in \`/internal\` or \`/latest\` are
for Doubleblind's own packages, and can change in any release. \`npm run update:api\` writes this page.
`;

/** A function with its parameters' names, or else the bare name. */
function headingOf({ name, declaration }) {
  if (!ts.isFunctionDeclaration(declaration)) return name;
  const parameters = declaration.parameters.map(
    (one) =>
      (ts.isIdentifier(one.name) ? one.name.text : "options") + (one.questionToken ? "?" : ""),
  );
  return `${name}(${parameters.join(", ")})`;
}

function rowOf(exported) {
  const built = relative(ROOT, exported.declaration.getSourceFile().fileName).split(sep).join("/");
  const source = built.replace("/dist/", "/src/").replace(/\.d\.ts$/, ".ts");
  const comment = exported.comment.replaceAll(/\s+/g, " ").replaceAll("|", "\\|");
  return `| [\`${headingOf(exported)}\`](${posix.join("..", source)}) | ${comment} |`;
}

const table = (title, exports) =>
  exports.length > 0 ? [`| ${title} | |`, "|---|---|", ...exports.map(rowOf), ""] : [];

/** The page for some entry points, each `{ specifier, exports }`. */
export const referencePage = (modules) =>
  [
    INTRODUCTION,
    ...modules.flatMap(({ specifier, exports }) => [
      `## ${specifier}\n`,
      ...table(
        "value",
        exports.filter(({ value }) => value),
      ),
      ...table(
        "type",
        exports.filter(({ value }) => !value),
      ),
    ]),
  ].join("\n");
