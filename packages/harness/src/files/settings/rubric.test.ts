import { defineCheck } from "@doubleblind/scorers";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { inFolder, refusal, STRICT } from "../folder.test-kit.js";
import { loadChecks } from "./checks.js";
import { loadRubric } from "./rubric.js";

describe("loadRubric", () => {
  it("reads what differs, and fills in the rest", async () => {
    inFolder({ "r.yaml": STRICT.replace("pass: 0.7", "pass: 0.80") });
    expect(await loadRubric("r.yaml")).toMatchObject({
      name: "strict",
      pass: 0.8,
      accept: { "relationships/sister_occupation": ["apothecary"] },
      checks: {
        "confidence-progression": { above: 0.95, requireRise: true },
        "change-detection": { weight: 3 },
        "memory-relevance": { enabled: false },
        "fact-extraction": { enabled: true },
      },
    });
  });

  it("takes the file's name, and keeps accepted answers as written", async () => {
    inFolder({ "kind.rubric.yaml": "name:\naccept: { code: [007, 1.10, no] }" });
    expect(await loadRubric("kind.rubric.yaml")).toMatchObject({
      name: "kind",
      accept: { code: ["007", "1.10", "no"] },
    });
  });

  it("types a custom check's options by its schema", async () => {
    const options = { version: z.string().default(""), most: z.number().default(1) };
    const checks = [defineCheck({ id: "mine", options, run: () => [] })];
    inFolder({ "r.yaml": "checks: { mine: { version: 1.10, most: 1.10, weight: 2 } }" });
    const rubric = await loadRubric("r.yaml", { checks });
    expect(rubric.checks.mine).toMatchObject({ version: "1.10", most: 1.1, weight: 2 });
  });

  it("points at an unknown check", async () => {
    inFolder({ "r.yaml": STRICT.replace("change-detection", "change-detecton") });
    expect(await refusal(loadRubric("r.yaml"))).toMatch(
      /^r\.yaml:5:3: .* Did you mean "change-detection"\?/,
    );
  });
});

describe("loadChecks", () => {
  const check = (id) => `{ id: "${id}", run: () => [] }`;

  it.each([
    [
      "c.mjs",
      `export const a = ${check("a")}; export default [a, ${check("b")}]; export const n = 1;`,
    ],
    ["c.cjs", `module.exports = { a: ${check("a")}, b: ${check("b")} };`],
    ["c.ts", `export const a: object = ${check("a")}; export default ${check("b")};`],
  ])("finds each check that %s exports, once", async (name, code) => {
    inFolder({ [name]: code });
    expect((await loadChecks(name)).map(({ id }) => id).sort()).toEqual(["a", "b"]);
  });

  it.each([
    ["export const n = 1;", "c.mjs: exports no check."],
    [`export default [${check("a")}, ${check("a")}];`, 'c.mjs: exports two checks called "a".'],
    ['throw new Error("broken");', "c.mjs: could not be loaded: broken"],
  ])("refuses %s", async (code, message) => {
    inFolder({ "c.mjs": code });
    expect(await refusal(loadChecks("c.mjs"))).toContain(message);
  });
});
