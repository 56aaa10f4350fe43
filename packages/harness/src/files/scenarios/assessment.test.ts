import { builtInStudents } from "@doubleblind/agents";
import { describe, expect, it } from "vitest";
import { ASSESSMENT, inFolder, refusal, VELM } from "../folder.test-kit.js";
import { defineScenario, loadScenarios } from "./scenarios.js";

async function loadWith(text, files = {}) {
  inFolder({ "tests/a.yaml": text, "tests/velm.topic.yaml": VELM, ...files });
  return (await loadScenarios(["tests/a.yaml"]))[0];
}
const students = (list) => ASSESSMENT.replace("students: all", `students: ${list}`);
const topic = (written) => ASSESSMENT.replace("./velm.topic.yaml", written);

describe("an assessment", () => {
  it("finds its topic beside it, and all the students", async () => {
    const scenario = await loadWith(ASSESSMENT);
    expect(scenario).toMatchObject({ name: "velm-drying", turns: 8, students: builtInStudents });
    expect(scenario.topic.portions[0].criteria[0].markers).toEqual(["37 days"]);
    expect(await defineScenario(scenario)).toEqual(scenario);
  });

  it("takes students by id, by path and in place", async () => {
    const list = "[minimalist, ../shy.yaml, { id: 007, knowledge: none, expect: N }]";
    const scenario = await loadWith(students(list), {
      "shy.yaml": "id: shy\nknowledge: full\nexpect: [E, S]",
    });
    expect(scenario.students.map(({ id }) => id)).toEqual(["minimalist", "shy", "007"]);
    expect(scenario.students[2].expect).toEqual(["N"]);
  });

  it("leaves a topic to be generated", async () => {
    const scenario = await loadWith(topic("{ generate: { seed: 7 } }"));
    expect(scenario.topic).toEqual({ generate: { seed: 7 } });
  });

  it.each([
    ["..\\topics\\velm.yaml", "topics/velm.yaml"],
    ["./café.yaml", "tests/café.yaml".normalize("NFD")],
  ])("follows the path %s", async (written, path) => {
    const scenario = await loadWith(topic(written), {
      [path]: VELM.replace("Velm Drying", "Found"),
    });
    expect(scenario.topic.title).toBe("Found");
  });

  it("resolves an object's paths from the folder that it is given", async () => {
    inFolder({ "topics/velm.yaml": VELM });
    const input = { kind: "assessment", name: "a", topic: "velm.yaml" };
    expect((await defineScenario(input, "topics")).topic.title).toBe("Velm Drying");
  });

  it.each([
    [
      students("[minimalist, good-studnet]"),
      '4:24: students[1]: unknown student "good-studnet". Did you mean "good-student"?',
    ],
    [students("[all, minimalist]"), '4:17: students[1]: the student "minimalist" is listed twice.'],
    [students("[]"), "4:1: students must name a student"],
    [topic("./none.yaml"), "3:1: topic: there is no file tests/none.yaml."],
    [topic("./a.yaml"), '1:1: this file has "kind: assessment", and "kind: topic" is needed here.'],
    [
      topic("{ generate: { sead: 7 } }"),
      '3:22: topic.generate.sead: unknown key "sead". Did you mean "seed"?',
    ],
    [
      topic("{ title: T, prompt: P, portions: [{}] }"),
      "3:42: topic.portions[0].question is missing",
    ],
  ])("is refused at the place: %#", async (text, line) => {
    expect(await refusal(loadWith(text))).toContain(`tests/a.yaml:${line}`);
  });

  it("points into the topic's own file", async () => {
    const broken = { "tests/velm.topic.yaml": VELM.replace("markers:", "marker:") };
    expect(await refusal(loadWith(ASSESSMENT, broken))).toBe(
      'tests/velm.topic.yaml:12:9: portions[0].criteria[0].marker: unknown key "marker". Did you mean "markers"?',
    );
  });
});
