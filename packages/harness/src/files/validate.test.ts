import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { ASSESSMENT, INES, inFolder, refusal, STRICT, VELM } from "./folder.test-kit.js";
import { validateFiles } from "./validate.js";

describe("validateFiles", () => {
  it("names the kind of each file of ours", async () => {
    inFolder({
      "a.yaml": ASSESSMENT,
      "doubleblind.yaml": "trials: 2",
      "ines.yaml": INES,
      "package.json": '{ "name": "app" }',
      "prices.yaml": "small: { input: 1, output: 2 }",
      "shy.yaml": "kind: student\nid: shy\nknowledge: none\nexpect: N",
      "strict.yaml": STRICT,
      "velm.topic.yaml": VELM,
    });
    const reports = await validateFiles(["."]);
    expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
    expect(reports.map(({ kind }) => kind).join(" ")).toBe(
      "assessment config memory prices student rubric topic",
    );
  });

  it("warns of wording that lacks its value, unless that is implied", async () => {
    const life = (name, fact, step = "") => `kind: memory
name: ${name}
persona: { name: Noor }
facts:
  health/diet: { value: vegetarian, say: "I haven't touched meat in years."${fact} }
schedule:
  - { goal: Food, targets: [health/diet]${step} }`;
    inFolder({
      "a.yaml": life("a", ""),
      "b.yaml": life("b", ", implied: true"),
      "c.yaml": life("c", ", implied: true", ", say: Hello."),
    });
    const reports = await validateFiles(["."]);
    expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
    expect(reports.map(({ warnings }) => warnings)).toEqual([
      [expect.stringMatching(/^a\.yaml:5:\d+: .*"My diet is vegetarian\.".*"implied: true"/)],
      undefined,
      [expect.stringMatching(/^c\.yaml:7:\d+: .*touched meat in years\." is not said/)],
    ]);
  });

  it("warns of an everyday word as a marker", async () => {
    const criterion =
      "{ id: c, description: Knows, reference: A monitor watches., markers: [skorrin, monitor] }";
    const topic = `title: Setup\nprompt: Explain.\nportions:\n  - id: p\n    question: What watches?\n    criteria: [${criterion}]`;
    inFolder({
      "a.yaml": `kind: topic\n${topic}`,
      "b.yaml": "kind: assessment\nname: b\ntopic: a.yaml",
    });
    const reports = await validateFiles(["."]);
    expect(reports.map(({ problems, warnings }) => [problems, warnings])).toEqual([
      [[], [expect.stringMatching(/^a\.yaml:7:\d+: .*"monitor" is an everyday word/)]],
      [[], [expect.stringMatching(/^b\.yaml:3:\d+: .*"monitor" is an everyday word/)]],
    ]);
  });

  it("reports every bad file", async () => {
    inFolder({
      "a.yaml": "kind: assessment\nname: a\ntopic: { generate: { family: nonesuch } }",
      "b.yaml": "kind: rubrick",
      "c.yaml": VELM.replace("How is a batch of velm dried?", "Why does it hang for 37 days?"),
      "d.yaml": "kind: memory\n\tname: d",
      "e.yaml": ASSESSMENT.replace("velm.topic", "c"),
    });
    const reports = await validateFiles([".", "none.yaml"]);
    expect(reports.map(({ problems }) => problems)).toEqual([
      [expect.stringMatching(/^a\.yaml:3:1: .*nonesuch/)],
      ['b.yaml:1:1: unknown kind "rubrick". Did you mean "rubric"?'],
      [expect.stringContaining('c.yaml:7:5: portions[0].question: gives away "37 days"')],
      [expect.stringContaining("d.yaml:2:1: this line is indented with a tab")],
      [expect.stringMatching(/^e\.yaml:3:1: .*gives away "37 days"/)],
      [expect.stringContaining("none.yaml: there is no such file")],
    ]);
  });

  it("does not pass a folder in which it checked nothing", async () => {
    inFolder({ "package.json": "{}" });
    expect(await refusal(validateFiles(["."]))).toContain("No file");
  });

  it("passes every shipped file", async () => {
    const reports = await validateFiles([
      fileURLToPath(new URL("../../../../scenarios", import.meta.url)),
    ]);
    expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
    expect(reports.map(({ kind }) => kind)).toContain("rubric");
  });
});
