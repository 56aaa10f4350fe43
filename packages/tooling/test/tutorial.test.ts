import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readPage } from "../src/manual.test-kit.js";
import { npmProject } from "../src/project.test-kit.js";
import { ROOT } from "../workspace.js";

const BIN = join(ROOT, "packages/cli/dist/bin.js");

/** One side of a diff: its own lines, and those that both sides share. */
const sideOf = (diff, sign) =>
  diff
    .split("\n")
    .filter((line) => line[0] === sign || line[0] === " ")
    .map((line) => line.slice(1))
    .join("\n");

/** The output as printed, where a line of `…` stands for any number of lines. */
function patternOf(shown) {
  const literal = shown.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll(/^…\n/gm, "(?:.*\\n)*?")}$`);
}

test("the tutorial's steps print what it shows", async () => {
  const project = npmProject();
  onTestFinished(project.remove);
  const codes = [];
  let printed = "";
  for (const { language, code, where } of readPage("docs/tutorial.md").blocks) {
    const [kind, file] = language.split(" title=");
    const command = /^npx doubleblind (.*)/.exec(code)?.[1];
    if (kind === "diff") {
      project.write(file, project.read(file).replace(sideOf(code, "-"), sideOf(code, "+")));
    } else if (file) project.write(file, code);
    else if (command) {
      const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const { code: exit, stdout } = await project.attempt("node", BIN, ...words);
      codes.push(exit);
      printed = stdout;
    } else if (kind === "text") expect(printed, where).toMatch(patternOf(code));
  }
  expect(codes).toEqual([0, 1, 0, 0, 0, 0]);
}, 60_000);
