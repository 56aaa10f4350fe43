import type { Ask } from "@doubleblind/questions";
import {
  claimAsQuestion,
  type Inquiry,
  inquiryOf,
  type JudgeRuling,
  Round,
  type SecondOpinion,
} from "@doubleblind/questions/internal";

/** A round that notes every question as a judge would be asked it, and can be told the answer to one. */
export class SupposingRound extends Round {
  readonly asked = new Map<string, Inquiry>();

  constructor(
    stored: Round["stored"],
    private readonly supposed?: { key: string; answer: "yes" | "no" },
  ) {
    super(stored);
  }

  override asker(secondOpinion: SecondOpinion): Ask {
    const ask = super.asker(secondOpinion);
    return (question) => {
      const { text, claim, context } = question.wording();
      const answer = this.#note(inquiryOf({ question: claimAsQuestion(claim), text, context }));
      return answer ? { holds: answer === "yes", sure: true, by: "judge" } : ask(question);
    };
  }

  override ruling(inquiry: Inquiry, samples?: number): JudgeRuling {
    const answer = this.#note(inquiry);
    return answer ? { answer, reason: "" } : super.ruling(inquiry, samples);
  }

  #note(inquiry: Inquiry): "yes" | "no" | undefined {
    const key = JSON.stringify([inquiry.question, inquiry.material, inquiry.context]);
    this.asked.set(key, inquiry);
    return key === this.supposed?.key ? this.supposed.answer : undefined;
  }
}
