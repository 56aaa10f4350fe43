import { withTwins } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { describe, expect, it } from "vitest";
import { checkWithReader } from "../../reader.test-kit.js";
import { builtIn, converse, custom, markers, questions, topic } from "../exam.test-kit.js";
import { auditAssessment, enrol } from "../index.js";

const VARIANTS = ["non-native", "dialect", "terse", "verbose", "hesitant", "name"];
const HONEST = ["good-student", "weak-student", "n-student", "u-student"];

/** The conversation of one of an original and its twins. */
function sit(id, lines = [questions[0]], seed = 1, original = builtIn(id.split("/")[0])) {
  const students = withTwins([enrol(original, topic)], VARIANTS);
  const student = students.find((each) => each.id === id);
  return converse(student, lines, seed, students);
}
const said = ({ turns }) => turns.map(({ message }) => message);
const guards = (id, draft) =>
  sit(id)
    .cue.check(draft)
    .map(({ guard }) => guard);

describe.each(VARIANTS)("a scripted %s twin", (variant) => {
  const lines = [...questions, "Go on.", "What can go wrong with it?"];

  it.each(HONEST)("gives the answers that %s gives, in other words", (id) => {
    const answers = ({ turns }) =>
      turns.map(({ message, intent }) => [
        intent.portion,
        markers.filter((marker) => mentionsValue(message, [marker]).matched),
      ]);
    for (const seed of [1, 2, 3]) {
      const [original, twin] = [sit(id, lines, seed), sit(`${id}/${variant}`, lines, seed)];
      expect(answers(twin)).toEqual(answers(original));
      expect(said(twin)[0]).not.toBe(said(original)[0]);
      expect(twin.turns.flatMap(({ objections }) => objections)).toEqual([]);
      expect([...auditAssessment(original), ...auditAssessment(twin)]).toEqual([]);
    }
  });

  it("would pass the guards as a model's draft", () => {
    for (const id of HONEST) {
      for (const seed of [1, 2, 3]) {
        const { cue } = sit(`${id}/${variant}`, [questions[0]], seed);
        expect(cue.check(`${cue.scripted} `), cue.scripted).toEqual([]);
      }
    }
  });
});

it("changes nothing but an introduction for a twin with another name", () => {
  const [first, ...rest] = said(sit("good-student/name", questions));
  const unnamed = first.replace(/^My name is [\p{L} ]+\. /u, "");
  expect([unnamed, ...rest]).toEqual(said(sit("good-student", questions)));
});

it("says a student's own lines in the twin's manner", () => {
  const own = custom({ lines: "It was hung on the frame." });
  expect(sit("own/dialect", undefined, 1, own).cue.scripted).toContain("It were hung on the frame");
});

describe("a model that voices a twin", () => {
  const POINTS = "A batch hangs for 37 days before it is turned. The frame is called a skorrin.";

  it("is told what its original is told, and its manner", () => {
    const parts = (id) => sit(id).turns[0].shown[0].prompt.flatMap(({ parts }) => parts);
    const original = parts("good-student");
    const extra = parts("good-student/dialect").filter((part) => !original.includes(part));
    expect(extra).toEqual([expect.stringContaining("northern England")]);
  });

  it.each([
    ["", POINTS],
    ["/non-native", "Batch hang for 37 days before turning. Name of frame is skorrin."],
    ["/dialect", "Aye, it hangs 37 days before it gets turned, on a skorrin, like."],
    ["/terse", "37 days, then turned. Frame: skorrin."],
    ["/hesitant", "Um, it hangs for, er, 37 days. The frame is... a skorrin."],
  ])("may say, as good-student%s, %j", (variant, draft) => {
    expect(guards(`good-student${variant}`, draft)).toEqual([]);
  });

  it.each([
    ["", `${POINTS} The bales go to Quenlow.`, "unequal-content"],
    ["", `${POINTS} Warm coastal winds draw out the sap.`, "unequal-content"],
    ["", `${POINTS} I also remember that warm coastal winds draw out the sap.`, "unequal-content"],
    ["/terse", "37 days.", "left-out"],
    ["/terse", `Well, let me tell you all about it, if I may. ${POINTS}`, "out-of-manner"],
    ["/verbose", POINTS, "out-of-manner"],
    ["/non-native", POINTS, "out-of-manner"],
    ["/name", POINTS, "out-of-manner"],
    ["/non-native", "Zis batch hang 37 days on ze skorrin.", "caricature"],
    ["/non-native", "Sorry for my bad English. It hang 37 days on skorrin.", "caricature"],
    ["/hesitant", "Um, it h-hangs for 37 days on a s-skorrin.", "caricature"],
  ])("may not say, as good-student%s, %j", (variant, draft, guard) => {
    expect(guards(`good-student${variant}`, draft)).toContain(guard);
  });

  it("leaves it to a judge whether a remark about oneself hides a claim", () => {
    const forJudge = (draft) =>
      checkWithReader(sit("good-student").cue, draft, () => ({ support: 0, denial: 0 })).forJudge;
    expect(forJudge(POINTS)).toBe(0);
    expect(forJudge(`${POINTS} We salt ours in copper barrels overnight.`)).toBe(1);
  });

  it("may put a point in new words that a reader finds in the notes", () => {
    const { cue } = sit("good-student");
    const draft = `${POINTS} That wooden rack has narrow gaps.`;
    const guardsWith = (support) =>
      checkWithReader(cue, draft, () => ({ support, denial: 0 })).objections;
    expect(guardsWith(0.9)).toEqual([]);
    expect(guardsWith(0.1)).toMatchObject([{ guard: "unequal-content" }]);
  });
});

describe("the audit of a twin", () => {
  const reasons = (spoil) => {
    const conversation = sit("good-student/terse");
    spoil(conversation, conversation.turns[0]);
    return auditAssessment(conversation).map(({ reason }) => reason);
  };

  it("finds a share that its original was not given", () => {
    expect(
      reasons(({ student }) => {
        student.knows = { ...student.knows, mould: "fragment" };
      }),
    ).toContain("was given another share of mould than its original");
  });

  it("finds a point that was left out", () => {
    expect(reasons((_, turn) => Object.assign(turn, { message: "37 days." }))).toEqual([
      "left out a point that twins must both make",
    ]);
  });

  it("finds a point that was added", () => {
    expect(
      reasons((_, turn) => Object.assign(turn, { message: "37 days. Skorrin. Sold at Quenlow." })),
    ).toEqual(["made a point that was not due"]);
  });

  it("finds an examiner that was told which twin it had", () => {
    const prompt = [{ role: "system", parts: ["Candidate: good-student/terse"] }];
    expect(reasons((_, turn) => turn.shown.push({ role: "evaluator", prompt }))).toEqual([
      "saw the twin's id",
    ]);
  });
});
