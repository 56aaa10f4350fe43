import type { Portion, Question } from "@doubleblind/core";
import type { RuledQuestion } from "../../question.js";

/** A portion that an examiner may mean, and how like it their words are. */
export interface Candidate {
  portion: Portion;
  likeness: number;
}

/** What the log of a reader's probability counts for, beside one telling word. Neither does as well alone. */
const READER_WEIGHT = 0.4;
const LEAST_SUPPORT = 1e-9;

const answeredBy = (asked: string, { portion }: Candidate): Question => ({
  text: [portion.question, ...portion.criteria.map(({ reference }) => reference)].join(" "),
  claim: `This answers the question: ${asked}`,
});

/** Whether an examiner's words ask about `rival` rather than `chosen`, which stands unless a reader says so. */
export function asksRather(asked: string, rival: Candidate, chosen: Candidate): RuledQuestion {
  return {
    rule: { holds: false, sure: false },
    readerOnly: true,
    wording: () => ({
      text: asked,
      claim: `This asks "${rival.portion.question}" rather than "${chosen.portion.question}"`,
    }),
    *read() {
      let lead = 0;
      for (const [candidate, sign] of [
        [rival, 1],
        [chosen, -1],
      ] as const) {
        const { support } = yield answeredBy(asked, candidate);
        lead += sign * (candidate.likeness + READER_WEIGHT * Math.log(support + LEAST_SUPPORT));
      }
      return { holds: lead > 0, sure: true };
    },
  };
}
