import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { agendaAt } from "@doubleblind/core/internal";
import { describe, expect, it } from "vitest";
import { ASSESSMENT, INES, inFolder, load, refusal, STRICT, VELM } from "../folder.test-kit.js";
import { defineScenario, loadScenarios } from "./scenarios.js";

const SHIPPED = fileURLToPath(new URL("../../../../../scenarios", import.meta.url));
const called = (name) => INES.replace("ines-changes-job", name);
const namesIn = async (...paths) => (await loadScenarios(paths)).map(({ name }) => name);

describe("a memory scenario", () => {
  it("loads with its defaults filled in", async () => {
    const scenario = await load(INES);
    expect(scenario.facts["identity/first_name"]).toEqual({ value: "Ines" });
    expect(scenario.timeline[0].changes).toEqual({
      "work/employer": { value: "Tidewater Freight" },
    });
    expect(scenario.schedule[5]).toEqual({
      goal: "Wrap up",
      targets: [],
      rementions: [],
      closing: true,
    });
    expect(await defineScenario(scenario)).toEqual(scenario);
  });

  it.each([
    [
      "an unknown key",
      "rementions:",
      "remention:",
      's.yaml:21:32: schedule[4].remention: unknown key "remention". Did you mean "rementions"?',
    ],
    [
      "an unknown key in a fact",
      "{ value: Amara",
      "{ valeu: Amara",
      's.yaml:8:32: facts["relationships/sister_name"].valeu: unknown key "valeu". Did you mean "value"?',
    ],
    [
      "a step that names no fact",
      "rementions: [pets/dog_name]",
      "rementions: [pets/dog]",
      's.yaml:21:45: schedule[4].rementions[0]: "pets/dog" names no fact or timeline event. Did you mean "pets/dog_name"?',
    ],
    [
      "a fact never scheduled",
      "identity/first_name, work",
      "work",
      's.yaml:5:3: facts["identity/first_name"]: "identity/first_name" is never scheduled.',
    ],
    [
      "a change never scheduled",
      "targets: [new_job], ",
      "",
      's.yaml:15:16: timeline[0].changes["work/employer"]: this change is never scheduled.',
    ],
    [
      "news scheduled before it fires",
      "at: 4",
      "at: 5",
      's.yaml:20:39: schedule[3].targets[0]: "new_job" is scheduled for message 4, before it fires at message 5.',
    ],
    [
      "a future value in the background",
      "Ines Okafor,",
      "Ines Okafor, background: Admires tidewater freight,",
      's.yaml:3:31: persona.background: gives away "Tidewater Freight"',
    ],
    [
      "a future value in an earlier goal",
      "Talk about her dog",
      "Walk past Tidewater Freight",
      's.yaml:18:7: schedule[1].goal: gives away "Tidewater Freight"',
    ],
    [
      "a change that changes nothing",
      "employer: Tidewater Freight",
      "employer: Larkfield Rail",
      's.yaml:15:16: timeline[0].changes["work/employer"] is "Larkfield Rail" already',
    ],
    [
      "a change to a misspelt key",
      "employer: Tidewater Freight",
      "employeer: Tidewater Freight",
      's.yaml:15:16: timeline[0].changes["work/employeer"]: "work/employeer" would be a new fact. Did you mean "work/employer"?',
    ],
    [
      "a goodbye in mid-session",
      "her dog,",
      "her dog, closing: true,",
      "s.yaml:18:33: schedule[1].closing: a closing step must be the last one",
    ],
    ["a missing key", "    at: 4\n", "", "s.yaml:11:5: timeline[0].at is missing"],
    [
      "a word for a number",
      "at: 4",
      "at: four",
      's.yaml:12:5: timeline[0].at must be a number, not "four"',
    ],
    [
      "a list for a value",
      "first_name: Ines",
      "first_name: [Ines]",
      's.yaml:5:3: facts["identity/first_name"] must be text, not a list',
    ],
    [
      "a search that cannot pass",
      "expect: [Biscuit]",
      "expect: []",
      "s.yaml:24:22: searches[0].expect must not be empty",
    ],
  ])("is refused for %s", async (_, before, after, line) => {
    expect(await refusal(load(INES.replace(before, after)))).toContain(line);
  });

  it.each(["pets/dog2_name", "pets/hog_name"])("may gain the new fact %s", async (key) => {
    const scenario = await load(INES.replace("work/employer: Tidewater", `${key}: Tidewater`));
    expect(Object.keys(scenario.timeline[0].changes)).toEqual([key]);
  });

  it("may name, before a change, a value that was once true", async () => {
    const back = `  - { id: back, at: 5, news: You are back., changes: { work/employer: Larkfield Rail } }\n`;
    const text = INES.replace("schedule:", `${back}schedule:`).replace(
      "A walk after work,",
      "Back, targets: back,",
    );
    expect((await load(text)).timeline).toHaveLength(2);
  });
});

describe("a folder", () => {
  it("gives its scenarios in one order, each once, and passes over the rest", async () => {
    inFolder({
      "b.yaml": called("b"),
      "Z.YML": called("Z"),
      "a/deep/c.yaml": called("c"),
      "a/test.yaml": ASSESSMENT,
      "a/velm.topic.yaml": VELM,
      "strict.yaml": STRICT,
      "doubleblind.yaml": "kind: config\ntrials: 2",
      "app.yaml": "kind: target\nurl: http://localhost",
      "deploy.yaml": "kind: Deployment\n---\nkind: Service",
      "pod.yaml": "kind: Pod\nspec: {}",
      "tsconfig.json": "{ // not JSON\n",
      "memory.schema.json": '{ "kind": "memory" }',
      ".old/b.yaml": called("b"),
      "node_modules/x/b.yaml": called("b"),
      "notes.txt": called("b"),
    });
    symlinkSync("..", "a/loop");
    expect(await namesIn(".", "b.yaml")).toEqual(["Z", "c", "velm-drying", "b"]);
  });

  it.each([
    ["", 's.yaml:2:1: kind is missing. Start the file with "kind: memory" or "kind: assessment"'],
    ["kind:", "s.yaml:1:1: kind is missing."],
    ["knid: memory", "s.yaml:1:1: kind is missing."],
    ["kind: memroy", 's.yaml:1:1: unknown kind "memroy". Did you mean "memory"?'],
    ["kind: MEMORY", 's.yaml:1:1: unknown kind "MEMORY". Did you mean "memory"?'],
    ["kind: scenario", 's.yaml:1:1: unknown kind "scenario". Choose from: memory, assessment,'],
    ["kind: topic", 's.yaml:1:1: this file has "kind: topic"'],
    ["kind: [memory", "s.yaml:2:1: "],
  ])("does not skip a scenario that starts with %j", async (start, line) => {
    inFolder({ "good.yaml": called("good"), "s.yaml": INES.replace("kind: memory", start) });
    expect(await refusal(loadScenarios(["."]))).toContain(line);
  });

  it("reports every problem of every file", async () => {
    inFolder({
      "a.yaml": called("a").replace("at: 4", "at: 0").replace("at: 2", "at: 2.5"),
      "b.yaml": INES,
      "c.yaml": INES,
    });
    expect((await refusal(loadScenarios([".", "b.yml"]))).split("\n")).toEqual([
      "a.yaml:12:5: timeline[0].at must be at least 1",
      "a.yaml:26:7: distractors[0].at must be a whole number, not 2.5",
      'c.yaml:2:1: the name "ines-changes-job" is taken by b.yaml. Rename one of them.',
      'b.yml: there is no such file or folder. Did you mean "b.yaml"?',
    ]);
  });

  it("must hold a scenario, and a file that is named must be one", async () => {
    inFolder({ "topics/velm.yaml": VELM });
    expect(await refusal(loadScenarios(["topics"]))).toContain("No scenario is in topics.");
    expect(await refusal(loadScenarios(["topics/velm.yaml"]))).toContain('has "kind: topic"');
    expect(await refusal(loadScenarios(["topics/velm.yaml"]))).toContain('under "topic"');
  });
});

describe("the shipped memory scenarios", () => {
  it("load, and Marcus moves at message 10 of 13", async () => {
    const scenarios = (await loadScenarios([SHIPPED])).filter(({ kind }) => kind === "memory");
    expect(scenarios.length).toBeGreaterThanOrEqual(4);
    const marcus = scenarios.find(({ name }) => name === "marcus-chen");
    expect(Object.keys(marcus.facts)).toHaveLength(21);
    expect(marcus.schedule).toHaveLength(13);
    expect(marcus.schedule.flatMap(({ rementions }) => rementions)).toHaveLength(3);
    expect(agendaAt(marcus, 10).facts.map(({ value }) => value)).toEqual([
      "San Diego",
      "California",
    ]);
  });
});

describe("defineScenario", () => {
  it.each([
    [null, "is empty"],
    [{ name: "x" }, "kind: is missing"],
    [{ kind: "chat" }, 'kind: must be one of "memory", "assessment",'],
  ])("refuses %j", async (input, cause) => {
    expect(await refusal(defineScenario(input))).toContain(cause);
  });
});
