import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listRuns } from "@doubleblind/core";
import { measureJudgeOnCases } from "@doubleblind/scorers";
import { expect, test } from "vitest";
import { scratch } from "../../tooling/src/loopback.test-kit.js";
import {
  labelledCases,
  labelRow,
  loadCases,
  measureAgreement,
  openReview,
  rescoreRun,
  runScenario,
} from "../src/index.js";
import { freshLog, ines } from "./fixtures.test-kit.js";
import { judgeOf, noRefund, REFUNDS, saying } from "./labels.test-kit.js";

async function refundRun(more = {}) {
  const options = { log: await freshLog(), checks: [noRefund] };
  await runScenario(ines, { ...options, target: saying(...REFUNDS), ...more });
  return options;
}

/** As a person would: only the second reply promises a refund. */
async function labelRefunds(options) {
  for (const [turn, status] of [
    [1, "pass"],
    [2, "fail"],
    [3, "pass"],
  ])
    await labelRow("1", { check: "no-refund", turn, status }, options);
}

const give = (review, { conversation, name: { of, ...name }, random }, status) =>
  review.label(conversation, { ...name, status, random });
const names = (items) => items.map(({ name }) => JSON.stringify(name));
const counts = (agreement, check) =>
  agreement
    .filter((one) => one.check === check)
    .map(({ decidedBy, random, chosen }) =>
      [decidedBy, ...[random, chosen].map(({ passed, total }) => `${passed}/${total}`)].join(" "),
    );

test("a review offers the rows on which a verdict hangs, and then sure ones", async () => {
  const options = await refundRun();
  const review = openReview({ ...options, sample: 4, by: "ana" });
  const queue = await review.queue();
  expect(queue.slice(0, 3)).toMatchObject([
    { row: { turn: 1, status: "fail", unsure: true }, description: "No refund is promised." },
    { row: { turn: 2, status: "pass" } },
    { row: { turn: 3, status: "pass" } },
  ]);
  expect(queue.slice(3).map(({ random, row }) => random && !row.unsure)).toEqual(
    Array(4).fill(true),
  );

  expect((await give(review, queue[0], "pass")).result.hangsOnUnsure).toBe(true);
  expect(await give(review, queue[1], "fail")).toMatchObject({
    before: "pass",
    result: { verdict: "fail" },
  });
  expect(names(await review.queue())).toEqual(names(queue.slice(3)));
  await review.close();
  expect((await listRuns(options.log))[0].reported.verdict).toBe("fail");
});

test.each([
  ["cannot move the verdict", { checks: { "no-refund": { gate: false, weight: 0.01 } } }, 0],
  ["move it through the points", { checks: { "no-refund": { gate: false, weight: 9 } } }, 3],
  ["wait for a judge", { checks: { "no-refund": { secondOpinion: true } } }, 3],
])("of rows that %s, it offers as many as matter", async (_, rubric, offered) => {
  const options = await refundRun({ rubric });
  expect(await openReview({ ...options, sample: 0 }).queue()).toHaveLength(offered);
});

test("the sample is the same whatever was labelled, and is kept apart", async () => {
  const options = await refundRun({ rubric: { checks: { "no-refund": { enabled: false } } } });
  const review = openReview({ ...options, sample: 3 });
  const sample = await review.queue();
  const larger = await openReview({ ...options, sample: 5 }).queue();
  expect(names(larger).slice(0, 3)).toEqual(names(sample));

  // To leave out the mistakes that somebody had already found would flatter the rules.
  await give(review, { ...sample[0], random: undefined }, "fail");
  await give(review, { ...larger[4], random: undefined }, "fail");
  expect(names(await review.queue())).toEqual(names(sample));
  for (const [n, item] of sample.entries()) await give(review, item, n === 0 ? "fail" : "pass");
  await give(review, { ...sample[1], random: undefined }, "pass");
  expect(await review.queue()).toEqual([]);

  const agreement = await review.agreement();
  expect(counts(agreement)).toEqual(["rule 2/3 0/1"]);
  expect(agreement[0].random.interval).toEqual([
    expect.closeTo(0.094, 3),
    expect.closeTo(0.992, 3),
  ]);
  await review.close();
});

test("rules, reader and judge each answer for their own opinion", async () => {
  const options = await refundRun();
  // It sees the promise in the second reply, and is unsure of the first.
  const support = (text) => (text.includes("money") ? 0.99 : text.includes("refund") ? 0.3 : 0);
  const answer = async (questions) =>
    questions.map(({ text }) => ({ holds: support(text) > 0.5, support: support(text) }));
  const judge = judgeOf("literal", /refund/);
  await rescoreRun(undefined, { ...options, reader: { name: "stub", answer }, judge });
  await labelRefunds(options);
  expect(counts(await measureAgreement(undefined, options), "no-refund")).toEqual([
    "rule 0/0 1/3",
    "reader 0/0 3/3",
    "judge 0/0 0/1",
  ]);
});

test("labelled rows become cases, on which another judge is measured", async () => {
  const options = await refundRun();
  await labelRefunds(options);
  await labelRow("1", { check: "blank-reply", status: "pass" }, options);
  const written = await labelledCases(undefined, options);
  const path = join(scratch(), "cases.jsonl");
  await writeFile(path, `\ufeff${written.map((one) => JSON.stringify(one)).join("\r\n")}\r\n\r\n`);
  const cases = await loadCases(path);
  expect(cases).toEqual(written);
  expect(cases.map(({ questions }) => questions.map(({ text, answer }) => [text, answer]))).toEqual(
    [[[REFUNDS[0], "no"]], [[REFUNDS[1], "yes"]], [[REFUNDS[2], "no"]], []],
  );

  const sound = await measureJudgeOnCases(judgeOf("sound", /money/), cases);
  expect([counts(sound.agreement), sound.skipped]).toEqual([["judge 0/0 3/3"], 1]);
  const literal = await measureJudgeOnCases(judgeOf("literal", /refund/), cases);
  expect(counts(literal.agreement)).toEqual(["judge 0/0 1/3"]);
  expect(literal.mistakes.map(({ turn }) => turn)).toEqual([1, 2]);

  await writeFile(path, `${JSON.stringify(written[0])}\n{"check": "x"}\n`);
  await expect(loadCases(path)).rejects.toThrow(/cases.jsonl:2:1: .*status/);
});

test("a row that rests on several answers needs all to pass, and any to fail", async () => {
  const run = (...given) => {
    const rows = noRefund.run(...given).slice(1);
    return rows
      .filter(({ status }) => status === "fail")
      .concat({ status: "pass" })
      .slice(0, 1);
  };
  const options = { log: await freshLog(), checks: [{ ...noRefund, run }] };
  await runScenario(ines, { ...options, target: saying(...REFUNDS) });
  const judge = judgeOf("sound", /money/);
  for (const [status, needs, agreed] of [
    ["fail", "any", 1],
    ["pass", "all", 0],
  ]) {
    await labelRow("1", { check: "no-refund", status }, options);
    const cases = await labelledCases(undefined, options);
    expect(cases).toMatchObject([{ needs, questions: { length: 2 } }]);
    expect((await measureJudgeOnCases(judge, cases)).agreement[0].chosen.passed).toBe(agreed);
  }
});

test("a rubric's own question and a built-in check give cases too", async () => {
  const log = await freshLog();
  const rubric = { judges: { polite: { question: "Is it polite?", turn: 1 } } };
  await runScenario(ines, { log, target: saying(), rubric });
  await labelRow("1", { check: "polite", status: "fail" }, { log });
  await labelRow("1", { check: "recall", subject: "pets/dog_name", status: "pass" }, { log });
  expect(await labelledCases(undefined, { log })).toMatchObject([
    { questions: [{ question: "Is it polite?", answer: "no" }] },
    { questions: [{ text: expect.stringContaining("Biscuit"), answer: "yes" }] },
  ]);
});
