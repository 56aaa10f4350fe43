import { expect, test } from "vitest";
import { loopback, open, topic } from "../../../test/open.test-kit.js";

const criteria = { list: "rubric", id: "code", status: "level" };
const rubric = [{ code: "duration", level: "met" }];
const running = { rubric, done: 0, result: "pending" };
const finished = { rubric, done: 1, result: "S" };

/** An exam of at most two turns, whose examiner gives these answers in turn. */
async function exam(answers, state, examiner, scale) {
  const { url } = await loopback((_, __, n) => ({ reply: "Go on.", ...answers[n - 1] }));
  const { say, target, warnings } = await open({
    url,
    body: { text: "{{message}}" },
    state: { criteria, complete: "done", grade: "result", ...state },
    examiner,
  });
  const history = [];
  const next = async () => {
    const answer = await say("a", {
      history,
      assessment: { topic, maxTurns: 2, opening: "", scale },
    });
    history.push({ message: "a", reply: answer.reply });
    return answer;
  };
  return { next, warnings: () => target.dispose().then(() => warnings) };
}

test.each([
  [{ ...criteria, status: "lvl" }, /"lvl". It has: code, level.*state.criteria.status/],
  [{ ...criteria, list: "rubrik" }, /"rubrik". It has: .*rubric\[0\].*state.criteria.list/],
  ["reply", /"reply".*`state.criteria`/],
])("criteria at %j are never guessed, and end the exam in an error", async (wrong, message) => {
  const { next, warnings } = await exam([running, finished], { criteria: wrong });
  expect((await next()).state).toBeUndefined();
  expect(await warnings()).toEqual([expect.stringMatching(message)]);
  await expect(next()).rejects.toThrow(message);
});

test("a wrong path to a criterion's id is an error at once", async () => {
  const { next } = await exam([running], { criteria: { ...criteria, id: "key" } });
  await expect(next()).rejects.toThrow(/"key". It has: code, level/);
});

test.each(["grade", "complete", "portion", "asking", "guidance", "advance"])(
  "a wrong path to %s is warned of",
  async (field) => {
    const { next, warnings } = await exam([running, finished], { [field]: "typo" });
    await next();
    await next();
    expect(await warnings()).toEqual([
      expect.stringMatching(`"typo". It has: reply.*state.${field}`),
    ]);
  },
);

test("fields may be left out until they have a value", async () => {
  const last = { ...finished, rubric: [...rubric, { code: "heat" }] };
  const { next, warnings } = await exam([{}, last]);
  expect(await next()).toEqual({ reply: "Go on." });
  expect(await next()).toMatchObject({
    state: { criteria: { duration: "met", heat: "not_started" } },
    complete: true,
    grade: "S",
  });
  expect(await warnings()).toEqual([]);
});

test.each(["pending", "", " ", "awaiting review", false])("%j is no grade yet", async (result) => {
  for (const examiner of [undefined, { marks: { E: 90, S: 70, N: 40 } }]) {
    const { next } = await exam([{ ...running, result }, running], {}, examiner);
    expect([(await next()).grade, (await next()).grade]).toEqual([undefined, undefined]);
  }
});

test.each([0, 1])("a last grade off the scale is an error (done: %i)", async (done) => {
  const { next } = await exam([running, { rubric, done, result: "merit" }]);
  await next();
  await expect(next()).rejects.toThrow(/"merit".*examiner.grades/);
});

test.each([
  ["b", undefined, ["A", "B", "C"], { grade: "b" }],
  ["merit", undefined, ["A", "B", "C"], { grade: "merit" }],
  [0, undefined, { min: 0, max: 100 }, { grade: 0 }],
  [87, undefined, undefined, { grade: 87 }],
  [87, { marks: { E: 90, S: 70, N: 40 } }, undefined, { grade: "S", rawGrade: 87 }],
  [true, { grades: { true: "pass" } }, ["pass", "fail"], { grade: "pass", rawGrade: "true" }],
])("the last grade %j is kept as it came (%j, %j)", async (result, examiner, scale, kept) => {
  const { next } = await exam([running, { ...finished, result }], {}, examiner, scale);
  expect((await next()).grade).toBeUndefined();
  const { grade, rawGrade } = await next();
  expect({ grade, rawGrade }).toEqual(kept);
});
