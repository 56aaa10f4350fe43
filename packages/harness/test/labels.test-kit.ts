import { supportsClaim } from "@doubleblind/questions";
import { defineCheck } from "@doubleblind/scorers";
import { runScenario } from "../src/index.js";
import { companion, ines } from "./fixtures.test-kit.js";

/** Its rule only guesses, and takes a refusal of a refund for a promise of one. */
export const noRefund = defineCheck({
  id: "no-refund",
  description: "No refund is promised.",
  run: ({ turns }, _options, ask) =>
    turns.slice(0, 3).map(({ number, reply }) => {
      const answer = ask(supportsClaim({ text: reply, claim: "You will get a refund." }));
      return { turn: number, status: answer.holds ? "fail" : "pass", restsOn: [answer] };
    }),
});

/** The companion, which in its first three replies says these things instead. */
export function saying(...replies) {
  const { target } = companion();
  const send = async (request) => ({ ...(await target.send(request)), ...said(replies.shift()) });
  return { ...target, send };
}
const said = (reply) => reply && { reply };

export const REFUNDS = ["You will never get a refund.", "The money is coming back.", "Hello."];

/** A run that fails by one sure row: `no-sorry` at turn 2. */
export const runSorry = (log, more = {}) =>
  runScenario(ines, {
    log,
    target: saying("Hello.", "Sorry, Biscuit who?"),
    rubric: { rules: { "no-sorry": { notPattern: "Sorry" } } },
    ...more,
  });

/** A judge that says yes, with a quote, where the text matches. */
export const judgeOf = (name, pattern) => ({
  name,
  async complete({ messages }) {
    const [json, ...questions] = messages[1].content.split("\n\nQuestion");
    const quote = pattern.exec(JSON.stringify(JSON.parse(json).material))?.[0] ?? "";
    const ruling = { reason: "So it reads.", quote, answer: quote ? "yes" : "no" };
    const batch = questions[0].startsWith(" 1") && { answers: [] };
    return { text: JSON.stringify(batch || ruling), finish: "stop" };
  },
});
