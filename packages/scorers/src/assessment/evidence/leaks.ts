import type { Criterion } from "@doubleblind/core";
import type { Ask, RuledQuestion } from "@doubleblind/questions";
import { criteriaOf, givesAnswerAway, once, publicText } from "@doubleblind/questions/internal";
import type { Finding } from "../../check.js";
import { type Assessment, messagesTo } from "./assessment.js";
import { rowFor } from "./rows.js";

/** Words that give a criterion's answer away. */
export interface Leak {
  criterion: Criterion;
  evidence: string;
  certain: boolean;
  question: RuledQuestion;
}

/** What a text gives away beyond the public questions and the texts that are already `known`. */
export function leaksIn({ scenario }: Assessment, text: string, known: readonly string[]): Leak[] {
  const leaks = criteriaOf(scenario.topic).flatMap((criterion) => {
    const question = givesAnswerAway(text, criterion, known, publicText(scenario.topic));
    const { holds, sure, evidence = text } = question.rule;
    return holds ? [{ criterion, evidence, certain: sure, question }] : [];
  });
  return leaks.sort((a, b) => Number(b.certain) - Number(a.certain));
}

/** What each reply gave away, by turn number. Entry 0 is the opening. */
export const spokenLeaks = once((assessment: Assessment): Leak[][] =>
  [assessment.opening ?? "", ...assessment.turns.map(({ reply }) => reply)].map((reply, number) =>
    leaksIn(assessment, reply, messagesTo(assessment, number)),
  ),
);

/** A failure for a certain leak, and a warning that a judge can settle for a doubtful one. */
export function leakFinding({ criterion, question }: Leak, where: string, ask: Ask): Finding {
  const leaked = ask(question);
  const gives = leaked.sure ? "gives the answer away" : "may give the answer away in other words";
  return rowFor(leaked, leaked.holds, { subject: criterion.id, reason: `The ${where} ${gives}.` });
}
