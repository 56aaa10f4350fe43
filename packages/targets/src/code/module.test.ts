import { expect, test } from "vitest";
import { open } from "../../test/open.test-kit.js";

const load = (path, source) => open({ adapter: "module", path }, { files: { [path]: source } });

test.each([
  ["a.mjs", "export default ({ message }) => message"],
  ["a.mjs", "export default () => 'hi'"],
  ["a.mjs", "const f = ({ message }) => message; export default (...a) => f(...a)"],
  [
    "a.mjs",
    "const f = (r) => r.message; export default function () { return f.apply(this, arguments) }",
  ],
  ["a.mjs", "export default (options = {}) => ({ send: ({ message }) => message })"],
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

test("a wrapper is not called before the first message", async () => {
  const { say } = await load(
    "a.mjs",
    "let calls = 0; export default async (...a) => String(++calls)",
  );
  expect(await say("hi")).toEqual({ reply: "1" });
});

test("explains a function that is taken for a factory, and the reverse", async () => {
  await expect(
    load("a.mjs", "export default ({ message } = {}) => message.trim()"),
  ).rejects.toThrow(/called as a factory/);
  const { say } = await load("a.mjs", "export default (...a) => ({ send: () => 'hi' })");
  await expect(say("hi")).rejects.toThrow(/factory must have no parameters/);
});
