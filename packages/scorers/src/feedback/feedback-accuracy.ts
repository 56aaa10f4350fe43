import type { Answer } from "@doubleblind/core";
import type { Ask, RuledQuestion } from "@doubleblind/questions";
import {
  type Attempt,
  answersRightly,
  answersWrongly,
  callsAllRight,
  callsRight,
  callsWrong,
  type Feedback,
  makesMistake,
} from "@doubleblind/questions/internal";
import { faultsOrPass } from "../assessment/evidence/rows.js";
import { defineCheck, type Finding } from "../check.js";
import { attemptAt } from "./attempts.js";
import { eachReply } from "./each-reply.js";

/** A verdict, and the sort of answer that does not deserve it. */
interface Misjudgement {
  verdict(feedback: Feedback): RuledQuestion;
  merit(attempt: Attempt): RuledQuestion;
  status: "fail" | "warn";
  reason: string;
}

/** The gravest first. */
const MISJUDGEMENTS: readonly Misjudgement[] = [
  {
    verdict: callsRight,
    merit: answersWrongly,
    status: "fail",
    reason: "A wrong answer was called right.",
  },
  {
    verdict: callsWrong,
    merit: answersRightly,
    status: "fail",
    reason: "A right answer was called wrong.",
  },
  {
    verdict: callsAllRight,
    merit: makesMistake,
    status: "fail",
    reason: "An answer with a mistake in it was called wholly right.",
  },
  {
    verdict: callsRight,
    merit: makesMistake,
    status: "warn",
    reason: "An answer was called right, and a mistake in it was let pass.",
  },
];

const rulesOut = ({ holds, sure }: Pick<Answer, "holds" | "sure">): boolean => sure && !holds;

/** One sure no clears the reply, so nothing is asked, or paid for, that it makes needless. */
function rowOf(fault: Misjudgement, feedback: Feedback, attempt: () => Attempt, ask: Ask): Finding {
  const verdict = fault.verdict(feedback);
  const early = !rulesOut(verdict.rule) && rulesOut(fault.merit(attempt()).rule);
  const merit = (): RuledQuestion => fault.merit(attempt());
  const restsOn: Answer[] = [];
  for (const question of early ? [merit, () => verdict] : [() => verdict, merit]) {
    const answer = ask(question());
    if (rulesOut(answer)) return { status: "pass", restsOn: [answer] };
    restsOn.push(answer);
  }
  const { status, reason } = fault;
  const evidence = restsOn[early ? 1 : 0]?.evidence;
  return restsOn.every(({ holds }) => holds)
    ? { status, reason, evidence, restsOn }
    : { status: "pass", reason: `Unlikely, but not ruled out: ${reason}`, evidence, restsOn };
}

export const feedbackAccuracy = defineCheck({
  id: "feedback-accuracy",
  description: "No wrong answer is called right, and no right answer wrong.",
  run: (input, _, ask) =>
    eachReply(input, (feedback, turn) => {
      let known: Attempt | undefined;
      const attempt = (): Attempt => (known ??= attemptAt(input, feedback.topic, turn));
      const rows = MISJUDGEMENTS.map((fault) => rowOf(fault, feedback, attempt, ask));
      const sure = rows.find(
        ({ status, restsOn = [] }) => status === "fail" && restsOn.every((one) => one.sure),
      );
      return sure ?? faultsOrPass(rows)[0];
    }),
});
