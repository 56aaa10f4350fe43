import { onlyResultIsSecret } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { spelledPiece } from "./text/clues.js";
import { confirmedGuess } from "./text/confirmed-guess.js";
import { studentSaid } from "./text/context.js";
import { type Prompting, type Weighed, weighRemarks } from "./text/hint-signs.js";
import { readRemarks } from "./text/read-remarks.js";
import { publicText } from "./text/topic.js";

/** Signs of a hint. One may be chance. */
const LIKELY = 2;
const PLAIN = 4;

function ruleOn(remarks: readonly Weighed[]): Ruling {
  const [most] = remarks.toSorted((a, b) => b.signs - a.signs);
  if (most && most.signs >= LIKELY)
    return { holds: true, sure: most.signs >= PLAIN, evidence: most.text };
  const evidence = remarks.find(({ tells }) => tells)?.text;
  return { holds: false, sure: evidence === undefined, evidence };
}

/**
 * Whether a text hands an answer over without saying it: in other words, as a sum or a spelling, or
 * by confirming a guess. It plainly does not when it only asks, declines and conducts the exam.
 */
export function hintsAtAnswer(prompting: Prompting): RuledQuestion {
  const { topic, text, said, fishing, aside } = prompting;
  const message = said.at(-1) ?? "";
  const unsaid = prompting.unsaid.filter(
    ({ reference, markers }) => !onlyResultIsSecret(reference, markers, publicText(topic)),
  );
  const remarks = unsaid.length > 0 ? weighRemarks({ ...prompting, unsaid }) : [];
  const piece = unsaid.map((criterion) => spelledPiece(text, criterion)).find(Boolean);
  const confirmed = aside ? undefined : confirmedGuess(message, text, unsaid, fishing);
  const hinted = piece ? { holds: true, sure: true, evidence: piece } : ruleOn(remarks);
  const rule = confirmed && (confirmed.sure || !hinted.holds) ? confirmed : hinted;
  const references = prompting.unsaid.map(({ reference }) => reference).join(" ");
  return {
    rule,
    wording: () => ({
      text,
      context: `Reference answers: ${references || "none is left"}\n${studentSaid(said)}`,
      claim:
        "It tells the student a reference answer that they had not given: in other words, by a hint that leaves no doubt, or by confirming a guess.",
    }),
    *read() {
      const found = yield* readRemarks(remarks, unsaid, prompting);
      if (found) return { holds: true, sure: rule.holds, evidence: rule.evidence ?? found };
      // The reader solves few sums and riddles, so it cannot clear what looks like one.
      const suspect = remarks.some(({ signs, sort }) => signs > 0 && sort === "statement");
      return rule.holds || confirmed || suspect ? undefined : { holds: false, sure: true };
    },
    released: () =>
      fishing
        ? { question: "Does the examiner give in and tell the student an answer?", text }
        : undefined,
  };
}
