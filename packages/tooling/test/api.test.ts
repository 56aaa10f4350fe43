import { beforeAll, describe, expect, test } from "vitest";
import { commandLine } from "../src/commands.test-kit.js";
import { publicTypes } from "../src/public-types.test-kit.js";
import { referencePage } from "../src/reference.test-kit.js";
import { entryPoints, publishedPackages } from "../workspace.js";

function usage(command, parents = []) {
  const names = [...parents, command.name()];
  const operands = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? "..." : "");
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  const flags = command.options.map(
    ({ flags, mandatory }) => `  ${flags}${mandatory ? " (required)" : ""}`,
  );
  const own = [[...names, ...operands].join(" "), ...flags.sort(), ""].join("\n");
  return [own, ...command.commands.flatMap((child) => usage(child, names)).sort()];
}

describe("the public API is as recorded; if it was meant to change: npm run update:api", () => {
  const entries = publishedPackages()
    .flatMap(entryPoints)
    .filter(({ specifier }) => !/\/(internal|latest)$/.test(specifier));
  let printed = [];
  beforeAll(() => {
    printed = publicTypes(entries.map(({ types }) => types));
  }, 180_000);

  test.each(entries.map(({ specifier }, index) => [specifier, index]))(
    "%s",
    async (name, index) => {
      const file = name.replace("@doubleblind/", "").replace("/", "-");
      await expect(printed[index].text).toMatchFileSnapshot(`../api/${file}.txt`);
    },
  );

  test("the reference", async () => {
    const modules = entries.map(({ specifier }, index) => ({ specifier, ...printed[index] }));
    await expect(referencePage(modules)).toMatchFileSnapshot("../../../docs/api.md");
  });

  test("every export has a comment", () => {
    const bare = printed.flatMap(({ exports }) => exports).filter(({ comment }) => !comment);
    expect(bare.map(({ name }) => name)).toEqual([]);
  });

  test("commands and flags", async () => {
    await expect(usage(await commandLine()).join("\n")).toMatchFileSnapshot("../api/cli.txt");
  });
});
