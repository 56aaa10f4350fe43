import { expect, it } from "vitest";
import { conversation } from "../conversations.test-kit.js";
import { defineCheck, score } from "../index.js";

const chat = conversation([{ reply: "Hello." }]);
const [pass, fail] = [{ status: "pass" }, { status: "fail" }];
const guessed = (row) => ({ ...row, restsOn: [{ holds: true, sure: false, by: "reader" }] });

function scored(rows, stakes, rubric) {
  const checks = [defineCheck({ id: "mine", ...stakes, run: () => rows })];
  return score(chat, { pass: 0, ...rubric }, { checks });
}

it.each([
  ["a sure failure closes a gate", [fail, guessed(pass)], true, "fail", undefined],
  ["an unsure one does not", [guessed(fail), pass], true, "pass", true],
  ["nor do two", [guessed(fail), guessed(fail)], true, "pass", true],
  ["nor one that is the whole of a share", [guessed(fail)], 0.5, "pass", true],
  ["nor one that would be fatal", [guessed({ ...fail, fatal: true }), pass], 0.5, "pass", true],
  ["guesses count towards a share", [guessed(fail), fail, pass], 0.5, "fail", true],
  ["a guess with room to spare is of no account", [guessed(fail), pass], 0.5, "pass", undefined],
  ["a pass can hang on an unsure pass", [guessed(pass)], true, "pass", true],
])("%s", (_, rows, gate, verdict, hangsOnUnsure) => {
  const result = scored(rows, { gate });
  expect([result.verdict, result.hangsOnUnsure]).toEqual([verdict, hangsOnUnsure]);
});

it("counts a best guess in the score, and says that the pass mark hangs on it", () => {
  expect(scored([guessed(fail), pass], { weight: 1 }, { pass: 0.9 })).toMatchObject({
    verdict: "fail",
    hangsOnUnsure: true,
  });
});

it("says who decided each row that was decided", () => {
  const rows = scored([pass, guessed(fail), { status: "skipped" }]).checks.slice(-3);
  expect(rows.map(({ decidedBy, unsure }) => [decidedBy, unsure])).toEqual([
    ["rule", undefined],
    ["reader", true],
    [undefined, undefined],
  ]);
});

it("keeps closing a custom gate whose failure only offers a doubt", () => {
  const doubt = { question: "Is it?", text: "Hello.", yes: "pass", no: "fail" };
  expect(scored([{ ...fail, doubt }]).verdict).toBe("fail");
});
