import { openLog } from "@doubleblind/core/sqlite";
import { describe, expect, it, onTestFinished } from "vitest";
import { inquiryOf, requestFor } from "../judge/request.js";
import { weigh } from "../weigh.js";
import { inRounds } from "./in-rounds.js";
import { LoggedJudge } from "./logged-judge.js";
import { LoggedReader } from "./logged-reader.js";

const text = "You turned down Larkfield.";

/** A question whose rule guesses yes. */
function question(claim, { sure = false, ...rest } = {}) {
  const rule = { holds: true, sure };
  return {
    rule,
    wording: () => ({ text, claim }),
    *read() {
      return weigh(rule, yield { text, claim }, { holds: 0.5 });
    },
    ...rest,
  };
}

const ruling = (answer) => ({ reason: "So it says.", quote: "turned down", answer });

/** A reader that supports whatever claim says "true", and a judge that denies everything. */
async function answerers(say) {
  const log = await openLog(":memory:");
  onTestFinished(() => log.close());
  const [read, prompts] = [[], []];
  const answer = async (questions) =>
    questions.map(({ claim }) => {
      read.push(claim);
      return { holds: claim.includes("true"), sure: true, by: "reader" };
    });
  const complete = async ({ messages, json }) => {
    prompts.push(messages[1].content);
    const answers = messages[1].content.match(/^Question/gm).map(() => ruling("no"));
    const usual = JSON.stringify(json.name === "answers" ? { answers } : answers[0]);
    return { text: say?.(usual, json.name) ?? usual, finish: "stop" };
  };
  const open = (live) => ({
    reader: new LoggedReader({
      log,
      name: "r",
      answerer: live ? { name: "r", answer } : undefined,
    }),
    judge: new LoggedJudge({ log, name: "j", model: live ? { name: "j", complete } : undefined }),
  });
  const ask = (questions, secondOpinion = "auto", live = true) =>
    inRounds(open(live), (round) => questions.map(round.asker(secondOpinion)));
  return { ask, open, read, prompts };
}

const brief = (answers) => answers.map(({ by, holds, sure }) => [by, holds, sure]);

describe("who answers", () => {
  const three = [question("plain", { sure: true }), question("true"), question("false")];

  it("is the rule where it is sure, then the reader where they agree, then the judge", async () => {
    const { ask, read, prompts } = await answerers();
    expect(brief(await ask(three))).toEqual([
      ["rule", true, true],
      ["reader", true, true],
      ["judge", false, true],
    ]);
    expect([read, prompts.length]).toEqual([["true", "false"], 1]);
  });

  it("is the reader, unsure, where it differs from the rule and no judge may be asked", async () => {
    const { ask, prompts } = await answerers();
    expect(brief(await ask(three, false))[2]).toEqual(["reader", false, false]);
    expect(prompts).toEqual([]);
  });

  it("is the judge for everything under `always`, in one call for one text", async () => {
    const { ask, read, prompts } = await answerers();
    expect((await ask(three, "always")).map(({ by }) => by)).toEqual(["judge", "judge", "judge"]);
    expect([read, prompts.length]).toEqual([[], 1]);
  });

  it("is the same later with no model at all", async () => {
    const { ask, read, prompts } = await answerers();
    const first = await ask(three);
    expect(await ask(three, "auto", false)).toEqual(first);
    expect(await ask(three)).toEqual(first);
    expect([read.length, prompts.length]).toEqual([2, 1]);
  });
});

it("answers a question that an earlier answer raised", async () => {
  const { open } = await answerers();
  const followed = await inRounds(open(true), (round) => {
    const ask = round.asker("auto");
    return ask(question("false")).holds ? undefined : ask(question("true too"));
  });
  expect(followed).toMatchObject({ by: "reader", holds: true });
});

it("pays once for what two conversations ask at the same time", async () => {
  const { open, read, prompts } = await answerers();
  const shared = open(true);
  await Promise.all(
    [1, 2].map(() => inRounds(shared, (round) => round.asker(true)(question("x")))),
  );
  expect([read.length, prompts.length]).toEqual([1, 1]);
});

it("finds an answer from a batch when the question later comes alone", async () => {
  const { ask, prompts } = await answerers();
  await ask([question("a"), question("b")], "always");
  expect(await ask([question("b")], "always")).toMatchObject([{ by: "judge" }]);
  expect(prompts).toHaveLength(1);
});

it("asks one at a time of a judge that cannot answer a batch, and counts the lost call", async () => {
  const { open, prompts } = await answerers((usual, name) => (name === "answers" ? "Eh?" : usual));
  const { judge } = open(true);
  for (const claims of ["ab", "cd"]) {
    const answers = await inRounds({ judge }, (round) =>
      [...claims].map((claim) => round.asker(true)(question(claim))),
    );
    expect(answers).toMatchObject([{ by: "judge" }, { by: "judge" }]);
  }
  expect([prompts.length, judge.bought]).toMatchObject([5, [{ calls: 5 }]]);
});

it("asks again for an answer that could not be read, and then no more", async () => {
  let mumbles = true;
  const { ask, prompts } = await answerers((usual) => (mumbles ? "Who can say?" : usual));
  expect(await ask([question("x")], true)).toMatchObject([
    { sure: false, reason: "The judge's answer could not be read." },
  ]);
  mumbles = false;
  for (const _ of [1, 2]) expect(await ask([question("x")], true)).toMatchObject([{ by: "judge" }]);
  expect(prompts).toHaveLength(3);
});

it("takes what was paid for under the released wording, even the other way round", async () => {
  const { ask, open, prompts } = await answerers();
  const wording = { question: "Is it false?", text };
  await open(true).judge.obtain([requestFor("j", inquiryOf(wording))]);
  const reworded = question("x", { released: () => ({ ...wording, inverted: true }) });
  expect(await ask([reworded], "always")).toMatchObject([{ by: "judge", holds: true }]);
  expect(prompts).toHaveLength(1);
});
