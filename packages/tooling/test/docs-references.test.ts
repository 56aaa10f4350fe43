import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { describe, expect, test } from "vitest";
import { commandLine } from "../src/commands.test-kit.js";
import { pages, readPage } from "../src/manual.test-kit.js";
import { publishedPackages, ROOT, readManifest } from "../workspace.js";

const program = await commandLine();
const { scripts } = readManifest(ROOT);

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function brokenLinks({ file, prose }) {
  const links = prose.replaceAll(/`[^`\n]*`/g, "").matchAll(/(?:\]\(|(?:src|href)=")([^)"\s]+)/g);
  return [...links]
    .map(([, link]) => link)
    .filter((link) => !/^\w+:/.test(link))
    .filter((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      const target = path ? posix.join(posix.dirname(file), path) : file;
      if (!existsSync(join(ROOT, target))) return true;
      return anchor && target.endsWith(".md") && !anchorsOf(readPage(target)).includes(anchor);
    });
}

/** The words after `doubleblind` that name no command or flag. */
function unknownWords(line) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  let command = program;
  while (command.commands.length > 0 && words[0] && !words[0].startsWith("-")) {
    const name = words.shift();
    command = command.commands.find((child) => child.name() === name);
    if (!command) return [name];
  }
  const flags = ["--help", ...command.options.flatMap(({ long, short }) => [long, short])];
  return words.filter((word) => /^--?[a-z]/.test(word) && !flags.includes(word.split("=")[0]));
}

/** Shell from a page: its shell blocks, its CI recipes, and the code within its sentences. */
const shellOf = ({ blocks, prose }) =>
  [
    ...blocks.filter(({ language }) => /^(sh|yaml|groovy)$/.test(language)).map(({ code }) => code),
    ...[...prose.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code),
  ]
    .join("\n")
    .replaceAll("\\\n", " ")
    // In YAML, a command is folded over lines that begin with a flag.
    .replaceAll(/\n +(?=--[a-z])/g, " ");

const COMMAND = /(?:^|&& |npx |\$ |cli\/dist\/)(?:doubleblind|bin\.js) ([^\n#|&;>\\]+)/gm;

describe.each(pages)("$file", (page) => {
  test("links to what exists", () => {
    expect(brokenLinks(page)).toEqual([]);
  });

  test("names real commands and flags", () => {
    const lines = [...shellOf(page).matchAll(COMMAND)].map(([, line]) => line);
    expect(
      lines.flatMap((line) => unknownWords(line).map((word) => `${word} in: ${line}`)),
    ).toEqual([]);
  });

  test("names real scripts", () => {
    const named = [...shellOf(page).matchAll(/\bnpm run ([\w:-]+)/g)].map(([, name]) => name);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});

test("mistakes would be noticed", () => {
  const prose = "[a](gone.md) [b](ci.md#gone) [c](ci.md) `npx doubleblind topic new --sead 7`";
  expect(brokenLinks({ file: "docs/page.md", prose })).toEqual(["gone.md", "ci.md#gone"]);
  const [[, line]] = shellOf({ blocks: [], prose }).matchAll(COMMAND);
  expect(unknownWords(line)).toEqual(["--sead"]);
  expect(unknownWords("topic old")).toEqual(["old"]);
});

test("the page of errors quotes real messages", () => {
  const source = publishedPackages()
    .flatMap(({ folder }) =>
      readdirSync(join(folder, "src"), { recursive: true })
        .filter((file) => /(?<!\.test)\.ts$/.test(file))
        .map((file) => readFileSync(join(folder, "src", file), "utf8")),
    )
    .join("\n");
  const [messages] = readPage("docs/errors.md").prose.split("## Results");
  const quoted = [...messages.matchAll(/^\| `(.+?)` \|/gm)].flatMap(([, one]) => one.split("…"));
  expect(quoted.length).toBeGreaterThan(0);
  expect(quoted.filter((part) => !source.includes(part.trim()))).toEqual([]);
});
