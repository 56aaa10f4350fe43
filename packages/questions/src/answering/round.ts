import type { Answer, Question } from "@doubleblind/core";
import type { OpenRequest } from "../judge/batch.js";
import { claimAsQuestion } from "../judge/prompt.js";
import { type Inquiry, inquiryOf, type Judgements, requestFor } from "../judge/request.js";
import { type JudgeRuling, majority, NO_JUDGE, readRuling } from "../judge/ruling.js";
import { type Ask, askRules, type RuledQuestion } from "../question.js";
import { type Readings, readingKey } from "./readings.js";

/** What goes to the judge: nothing, what is unsure (`auto`: only if there is a judge), or all. */
export type SecondOpinion = boolean | "auto" | "always";

/** What a reader and a judge have answered so far. One that is absent is asked nothing. */
export interface StoredAnswers {
  readings?: Readings;
  judgements?: Judgements;
}

/** One pass over some checks or guards. It answers from what is stored, and notes what is not. */
export class Round {
  /** What is still open, by the key that its answer will be stored under. */
  readonly forReader = new Map<string, Question>();
  readonly forJudge = new Map<string, OpenRequest>();
  /** How often an answer was looked for in vain. */
  misses = 0;

  constructor(readonly stored: StoredAnswers = {}) {}

  asker(secondOpinion: SecondOpinion): Ask {
    const always = secondOpinion === "always";
    return (question) => {
      const ruled = askRules(question);
      const answer = ruled.sure || always ? ruled : (this.#read(question) ?? ruled);
      if (!secondOpinion || ((answer.sure || question.readerOnly) && !always)) return answer;
      const judged = this.#judge(question);
      if ("problem" in judged) {
        return secondOpinion === "auto"
          ? answer
          : { ...answer, sure: false, reason: judged.problem };
      }
      const {
        holds,
        reason,
        quote = holds === answer.holds ? answer.evidence : undefined,
      } = judged;
      return { holds, sure: true, by: "judge", evidence: quote, reason };
    };
  }

  /** The judge's ruling on a question that comes in its own words, such as a rubric's. */
  ruling(inquiry: Inquiry, samples = 1): JudgeRuling {
    const { judgements } = this.stored;
    if (!judgements) return { problem: NO_JUDGE };
    return majority(
      Array.from({ length: samples }, (_, index) =>
        this.#rulingOn(requestFor(judgements.model, inquiry, index + 1)),
      ),
    );
  }

  #rulingOn(request: OpenRequest): JudgeRuling {
    const ruling = readRuling(this.stored.judgements?.get(request.key), request.sources);
    if ("problem" in ruling) {
      this.forJudge.set(request.key, request);
      this.misses += 1;
    }
    return ruling;
  }

  #read(question: RuledQuestion): Answer | undefined {
    const { readings } = this.stored;
    const steps = readings && question.read?.();
    if (!steps) return undefined;
    let step = steps.next();
    while (!step.done) {
      const key = readingKey(readings.model, step.value);
      const reading = readings.get(key);
      if (!reading) {
        this.forReader.set(key, step.value);
        this.misses += 1;
        return undefined;
      }
      step = steps.next(reading);
    }
    const { value } = step;
    return (
      value && { holds: value.holds, sure: value.sure, evidence: value.evidence, by: "reader" }
    );
  }

  #judge(
    question: RuledQuestion,
  ): { holds: boolean; reason: string; quote?: string } | { problem: string } {
    const { judgements } = this.stored;
    if (!judgements) return { problem: NO_JUDGE };
    const { text, claim, context } = question.wording();
    const parts = { question: claimAsQuestion(claim), text, context };
    const request: OpenRequest = { ...requestFor(judgements.model, inquiryOf(parts)), parts };
    const wording = question.released?.();
    if (wording) {
      const { key, sources } = requestFor(judgements.model, inquiryOf(wording));
      const old = readRuling(judgements.get(key), sources);
      if ("answer" in old) return { ...old, holds: (old.answer === "yes") === !wording.inverted };
      request.released = { key, sources };
    }
    const ruling = this.#rulingOn(request);
    return "answer" in ruling ? { ...ruling, holds: ruling.answer === "yes" } : ruling;
  }
}
