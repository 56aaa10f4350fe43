/** Does this text support that claim? */
export interface Question {
  text: string;
  /** One plain sentence. */
  claim: string;
  /** What else it takes to tell, such as the question that the text answers. */
  context?: string;
}

/** Whether a text supports a claim, and who says so. */
export interface Answer {
  holds: boolean;
  /** False where `holds` is only a best guess. */
  sure: boolean;
  by: "rule" | "reader" | "judge";
  /** The words of the text that show it. */
  evidence?: string;
  /** The judge's reason, or why a judge that had to rule did not. */
  reason?: string;
  /** A reader's probabilities that the text supports the claim, and that it contradicts it. */
  support?: number;
  denial?: number;
}

/** Answers questions in a batch, in order, leaving out those that it cannot. */
export interface Answerer {
  /** Names its answers in the log, so it must change when they would. */
  readonly name: string;
  answer(
    questions: readonly Question[],
    options?: { signal?: AbortSignal },
  ): Promise<(Answer | undefined)[]>;
}
