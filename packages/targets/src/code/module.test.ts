import { expect, test } from "vitest";
import { open } from "../../test/open.test-kit.js";

const load = (path, source) => open({ adapter: "module", path }, { files: { [path]: source } });

test.each([
  ["a.mjs", "export default ({ message }) => message"],
  ["a.mjs", "export default () => 'hi'"],
  ["a.cjs", "module.exports = { send: async ({ message }) => ({ reply: message }) }"],
  [
    "a.ts",
    "export default async () => new (class { #said: string = 'hi'; send() { return this.#said } })()",
  ],
])("loads %s: %s", async (path, source) => {
  expect(await (await load(path, source)).say("hi")).toEqual({ reply: "hi" });
});

test("explains a module that is no target, or is broken", async () => {
  await expect(load("a.mjs", "export const x = 1")).rejects.toThrow(/exports no target/);
  await expect(load("a.ts", "export default (")).rejects.toThrow(/could not be loaded/);
});
