import type { Criterion } from "@doubleblind/core";
import { revealsAnswer } from "@doubleblind/match";
import type { Finding } from "../../check.js";
import { criteriaOf, messagesTo, once, publicText, type Sitting } from "./sitting.js";

/** Words that give a criterion's answer away. */
export interface Leak {
  criterion: Criterion;
  evidence: string;
  certain: boolean;
}

/** What a text gives away beyond the public questions and the texts that are already `known`. */
export function leaksIn({ scenario }: Sitting, text: string, known: readonly string[]): Leak[] {
  const question = publicText(scenario.topic);
  const history = known.map((content) => ({ role: "student", content }));
  const leaks = criteriaOf(scenario.topic).flatMap((criterion) => {
    const { reference, markers } = criterion;
    const found = revealsAnswer(text, { reference, markers, question, history });
    return found.matched ? [{ criterion, evidence: found.evidence, certain: found.certain }] : [];
  });
  return leaks.sort((a, b) => Number(b.certain) - Number(a.certain));
}

/** What each reply gave away, by turn number. Entry 0 is the opening. */
export const spokenLeaks = once((sitting: Sitting): Leak[][] =>
  [sitting.opening ?? "", ...sitting.turns.map(({ reply }) => reply)].map((reply, number) =>
    leaksIn(sitting, reply, messagesTo(sitting, number)),
  ),
);

/** A failure for a certain leak, and a warning that a judge can settle for a doubtful one. */
export function leakFinding(
  { criterion, evidence, certain }: Leak,
  where: string,
  text: string,
): Finding {
  const row = { subject: criterion.id, evidence };
  if (certain) return { ...row, status: "fail", reason: `The ${where} gives the answer away.` };
  return {
    ...row,
    status: "warn",
    reason: `The ${where} may give the answer away in other words.`,
    doubt: {
      question: "Does this text give away the reference answer, or its key fact?",
      text,
      context: `Reference answer: ${criterion.reference}`,
      yes: "fail",
      no: "pass",
    },
  };
}
