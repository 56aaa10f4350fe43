import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, serveJson } from "../../tooling/src/loopback.test-kit.js";
import { runScenario } from "../src/index.js";
import { ines } from "./fixtures.test-kit.js";

const env = { DESIGN: "Northwind", AUTHOR: "Northwind", BRAND_KEY: "Northwind" };
const variable = (name) => ["$", "{", name, "}"].join("");

async function said(body, notSecret) {
  const url = await serveJson(() => ({ body: { reply: "You work at Northwind." } }));
  const target = join(scratch(), "target.json");
  const file = { kind: "target", url, body: { text: "{{message}}", ...body }, notSecret };
  writeFileSync(target, JSON.stringify(file));
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const { conversations } = await runScenario(ines, { target, env, onWarning });
  return {
    warnings: warnings.join(),
    answer: conversations[0].checks.find(({ actual }) => actual).actual,
  };
}

test.each([{ code: "Northwind" }, { theme: variable("DESIGN") }, { by: variable("AUTHOR") }])(
  "%j is no secret",
  async (body) => {
    expect(await said(body)).toEqual({ warnings: "", answer: "You work at Northwind." });
  },
);

test.each([
  [{ token: "Northwind" }, "body.token"],
  [{ brand: variable("BRAND_KEY") }, "BRAND_KEY"],
])("%j is one, until the warning's cure is taken", async (body, name) => {
  const { warnings, answer } = await said(body);
  expect([answer, warnings]).toEqual(["You work at [redacted].", expect.stringContaining(name)]);
  const cure = /notSecret: \[(.+?)\]/.exec(warnings)[1];
  expect(await said(body, [cure])).toEqual({ warnings: "", answer: "You work at Northwind." });
});
