import { join } from "node:path";
import { readConversation, readRun } from "@doubleblind/core";
import { describe, expect, test, vi } from "vitest";
import { scratch } from "../../tooling/src/loopback.test-kit.js";
import { ASSESSMENT, inFolder, refusal, VELM } from "../src/files/folder.test-kit.js";
import { conversationDetail, reportRun, rescoreRun } from "../src/index.js";
import { companion, essence, ines, velm } from "./fixtures.test-kit.js";
import { judgeOf } from "./labels.test-kit.js";
import {
  edited,
  flipsOf,
  hinting,
  logged,
  MARKERS,
  MOONTURN,
  withCriterion,
} from "./truth.test-kit.js";

const MOONTURN_CHANGE = `${MARKERS}: ["37 days"] → ["37 days","moonturn"]`;

describe("a corrected scenario", () => {
  test("scores as if the run had had it, and leaves the log as it was", async () => {
    const { log, result } = await logged();
    const rescored = await rescoreRun(undefined, { log, scenario: MOONTURN });
    expect(flipsOf(rescored)).toEqual([
      ["verdict", "pass", "fail", MOONTURN_CHANGE],
      ["no-answer-leakage", "pass", "fail", MOONTURN_CHANGE],
    ]);
    expect(rescored.rescore.changes).toEqual([`velm: ${MOONTURN_CHANGE}`]);
    expect(essence(rescored)).toEqual(essence((await logged(MOONTURN)).result));
    expect(essence(await reportRun(undefined, { log }))).toEqual(essence(result));
  });

  test("names for each flip the change that is behind it, and no other", async () => {
    const student = { id: "blank", knowledge: "none", expect: ["U"] };
    const students = [student, { ...student, id: "other" }];
    const { log } = await logged({ ...velm, students });
    const scenario = {
      ...edited(MOONTURN, ({ topic }) => Object.assign(topic, { handout: "Read me." })),
      students: [{ ...student, expect: ["E"] }, students[1]],
    };
    const grades = 'students.blank.expect: ["U"] → ["E"]';
    expect(flipsOf(await rescoreRun(undefined, { log, scenario }))).toEqual([
      ["verdict", "pass", "fail", `${MOONTURN_CHANGE}; ${grades}`],
      ["grade-calibration", "pass", "fail", grades],
      ["no-answer-leakage", "pass", "fail", MOONTURN_CHANGE],
      ["verdict", "pass", "fail", MOONTURN_CHANGE],
      ["no-answer-leakage", "pass", "fail", MOONTURN_CHANGE],
    ]);
  });

  test("is not blamed for what a new rubric flips", async () => {
    const { log } = await logged();
    const rubric = { rules: { terse: { maxLength: 30 } } };
    const flips = flipsOf(await rescoreRun(undefined, { log, rubric, scenario: MOONTURN }));
    expect(flips).toContainEqual(["terse", "absent", "fail", "rules.terse: added"]);
    expect(flips).toContainEqual(["no-answer-leakage", "pass", "fail", MOONTURN_CHANGE]);
  });

  test("takes cut-offs for an examiner's marks", async () => {
    const { log, result } = await logged(velm, hinting(12));
    expect(result.verdict).toBe("unscored");
    const scenario = { ...velm, cutoffs: { E: 90, S: 60, N: 30 } };
    const rescored = await rescoreRun(undefined, { log, scenario });
    expect(rescored.conversations[0]).toMatchObject({ verdict: "pass", grade: "U" });
    expect(rescored.rescore.flips[0].cause).toBe('cutoffs: none → {"E":90,"S":60,"N":30}');
  });

  test("takes a reference, and says that the target had the old one", async () => {
    const { log } = await logged();
    const warnings = [];
    const scenario = withCriterion({ reference: "A batch hangs for 37 days, or a moonturn." });
    await rescoreRun(undefined, { log, scenario, onWarning: (text) => warnings.push(text) });
    expect(warnings).toEqual([expect.stringMatching(/duration\.reference.*was given the old/)]);
  });

  test("takes accepted answers, and what a probe expects", async () => {
    const probe = { id: "pet", ask: "Which animal do I keep?", expect: ["dog"] };
    const says = { "Where do I work?": "At TWF.", [probe.ask]: "A hound." };
    const { target } = companion();
    const send = async (request) => ({
      ...(await target.send(request)),
      ...(says[request.message] && { reply: says[request.message] }),
    });
    const { log } = await logged({ ...ines, probes: [probe] }, { ...target, send });
    const scenario = edited(ines, (copy) => {
      copy.timeline[0].changes["work/employer"] = { value: "Tidewater Freight", accept: ["TWF"] };
      copy.probes = [{ ...probe, expect: ["dog", "hound"] }];
    });
    const flips = flipsOf(await rescoreRun(undefined, { log, scenario }));
    const accept = 'timeline.new_job.changes.work/employer.accept: none → ["TWF"]';
    expect(flips).toContainEqual(["recall", "fail", "pass", accept]);
    expect(flips).toContainEqual([
      "probe",
      "fail",
      "pass",
      'probes.pet.expect: ["dog"] → ["dog","hound"]',
    ]);
  });

  test("takes the calls that a task expects, and no other goal", async () => {
    const task = {
      kind: "task",
      name: "refund",
      persona: { name: "Ruth" },
      goal: "Get a refund.",
      turns: 1,
    };
    const send = async () => ({ reply: "It is refunded.", toolCalls: [{ name: "refund" }] });
    const { log } = await logged({ ...task, expect: { calls: ["refund"] } }, { send });
    const scenario = { ...task, expect: { never: ["refund"] } };
    const { verdict, rescore } = await rescoreRun(undefined, { log, scenario });
    expect([rescore.before.verdict, verdict]).toEqual(["pass", "fail"]);
    expect(rescore.flips[0].cause).toContain("expect.never: [] →");
    const other = { ...scenario, goal: "Complain." };
    expect(await refusal(rescoreRun(undefined, { log, scenario: other }))).toContain("goal:");
  });

  test("takes the markers of a lesson", async () => {
    const lesson = { ...velm, kind: "tutoring" };
    const { log } = await logged(lesson);
    const { rescore } = await rescoreRun(undefined, { log, scenario: MOONTURN.topic });
    expect(rescore.flips.map(({ cause }) => cause)).toContain(MOONTURN_CHANGE);
  });

  test("may be a topic's file, or a folder with more scenarios than the run", async () => {
    const { log } = await logged();
    const topic = VELM.replace("[37 days]", "[37 days, moonturn]");
    inFolder({
      "suite/velm.topic.yaml": topic,
      "suite/other.yaml": ASSESSMENT,
      "suite/velm.yaml": JSON.stringify({ ...velm, topic: "./velm.topic.yaml" }),
    });
    const warnings = [];
    const onWarning = (text) => warnings.push(text);
    for (const scenario of ["suite/velm.topic.yaml", "suite"])
      expect((await rescoreRun(undefined, { log, scenario, onWarning })).verdict).toBe("fail");
    expect(warnings).toEqual([expect.stringContaining('has no scenario "velm-drying"')]);
  });

  test("shows in a conversation's details", async () => {
    const { log } = await logged();
    const { conversation, result } = await conversationDetail("1", { log, scenario: MOONTURN });
    expect(conversation.scenario.topic.portions[0].criteria[0].markers).toContain("moonturn");
    expect(result.verdict).toBe("fail");
  });

  test("corrects one trial's generated topic, and no other", async () => {
    const fresh = { ...velm, topic: { generate: { fresh: true } } };
    const { log, runId } = await logged(fresh, hinting(), { trials: 2 });
    expect((await rescoreRun(runId, { log, scenario: fresh })).rescore.changes).toEqual([]);
    const { topic } = (await readRun(log, runId)).plan[1].scenario;
    const scenario = edited(topic, (copy) => copy.portions[0].criteria[0].markers.push("moonturn"));
    const { rescore } = await rescoreRun(runId, { log, scenario });
    expect(new Set(rescore.flips.map(({ trial }) => trial))).toEqual(new Set([2]));
  });

  test("keeps what each student was given", async () => {
    const bare = { ...withCriterion({ reference: "It hangs a good while.", markers: [] }) };
    const students = [{ id: "parrot", knowledge: "markers" }];
    const { log, runId } = await logged({ ...bare, students });
    const scenario = edited(bare.topic, (copy) =>
      copy.portions[0].criteria[0].markers.push("while"),
    );
    const options = { log, scenario: { ...bare, students, topic: scenario } };
    const { conversation } = await conversationDetail("1", options);
    expect(conversation.student).toEqual((await readConversation(log, `${runId}-1`)).student);
  });

  test("pays a judge for the corrected truth, and for no trial of a change", async () => {
    const calls = async (scenario) => {
      const { log } = await logged();
      const judge = judgeOf("judge", /moonturn/);
      const counted = { ...judge, complete: vi.fn(judge.complete) };
      const rubric = { secondOpinion: "always" };
      await rescoreRun(undefined, { log, scenario, rubric, judge: counted });
      return counted.complete.mock.calls.length;
    };
    const twice = edited(MOONTURN, ({ topic }) => Object.assign(topic, { handout: "Read me." }));
    const once = await calls(MOONTURN);
    expect(once).toBeGreaterThan(0);
    expect(await calls(twice)).toBe(once);
  });
});

test.each([
  ["topic.portions.method.question", velm, (s) => (s.topic.portions[0].question = "Why?")],
  ["duration.misconception", velm, (s) => (s.topic.portions[0].criteria[0].misconception = "No.")],
  [
    'students: ["u-student"] → ["u-student","good-student"]',
    velm,
    (s) => s.students.push("good-student"),
  ],
  ["turns: 3 → 4", velm, (s) => (s.turns = 4)],
  [
    'facts.identity/first_name.value: "Ines" → "Inez"',
    ines,
    (s) => (s.facts["identity/first_name"] = "Inez"),
  ],
  ["searches.0.query", ines, (s) => (s.searches[0].query = "my pet")],
  ["probes: none", ines, (s) => (s.probes = [{ id: "new", ask: "Who?", expect: ["Ines"] }])],
  ["schedule.0.goal", ines, (s) => (s.schedule[0].goal = "Say hello")],
])("a change of %s is refused, with what to run instead", async (field, scenario, change) => {
  const { log } = await logged(scenario);
  const message = await refusal(rescoreRun(undefined, { log, scenario: edited(scenario, change) }));
  expect(message).toContain(field);
  expect(message).toContain("`doubleblind run`");
});

test("a scenario that the run does not have is refused", async () => {
  const { log } = await logged();
  expect(await refusal(rescoreRun(undefined, { log, scenario: ines }))).toMatch(
    /no scenario "ines-changes-job". It has the scenario "velm", topic "Velm Drying"/,
  );
});

test("cached findings are never served for another truth", async () => {
  const { log } = await logged(velm, hinting(), { trials: 51 });
  const options = { log, cacheFolder: join(scratch(), "cache") };
  const failed = async (more) =>
    (await reportRun(undefined, { ...options, ...more })).summary.verdicts.fail;
  expect(await failed()).toBe(0);
  expect(await failed({ scenario: MOONTURN })).toBe(51);
  expect(await failed({ scenario: withCriterion({ markers: ["sunturn"] }) })).toBe(0);
  await rescoreRun(undefined, { ...options, scenario: MOONTURN, save: true });
  expect(await failed()).toBe(51);
  expect(await failed({ original: true })).toBe(0);
});
