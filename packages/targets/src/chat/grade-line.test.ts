import { expect, test } from "vitest";
import { completion, loopback, open, topic } from "../../test/open.test-kit.js";
import { withGrade } from "./grade-line.js";

const LETTERS = ["A", "A-", "B", "C", "F"];
const PASSES = ["Pass (merit)", "Pass", "Not yet"];
const MARKS = { min: 0, max: 100 };

test.each([
  [LETTERS, "**Grade: A-**", "A-"],
  [LETTERS, "GRADE: B. A good effort.", "B"],
  [LETTERS, "GRADE: B+", "B+"],
  [PASSES, "GRADE: Pass (merit)", "Pass (merit)"],
  [PASSES, "Final grade: not yet.", "not yet"],
  [MARKS, "GRADE: 0", 0],
  [MARKS, "GRADE: 72.5", 72.5],
  [MARKS, "GRADE: 87/100 (very good)", "87/100"],
  [LETTERS, "GRADE: A, B, C or F", undefined],
  [LETTERS, "GRADE: N/A", undefined],
  [PASSES, "GRADE: Pass or Not yet", undefined],
  [MARKS, "GRADE: 0 - 100", undefined],
])("on the scale %j, %j gives %j", (scale, line, grade) => {
  expect(withGrade({ reply: `Thank you.\n\n${line}` }, scale).grade).toBe(grade);
});

test.each([
  [LETTERS, "best to worst: A, A-, B, C, F.", "B"],
  [MARKS, "a mark from 0 to 100.", 64],
])("a bare prompt is told the scale %j", async (scale, told, grade) => {
  const { url, requests } = await loopback(() => completion(`Thank you.\nGRADE: ${grade}`));
  const { say } = await open({ adapter: "openai", url, model: "m" });
  const assessment = { topic, maxTurns: 3, opening: "Go on.", scale };
  expect(await say("hi", { assessment })).toMatchObject({ grade, complete: true });
  expect(requests[0].body.messages[0].content).toContain(told);
});
