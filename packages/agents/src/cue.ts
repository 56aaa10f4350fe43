import type { Intent, Objection, Prompt } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";

/** A draft that the guards stopped. */
export interface FailedDraft {
  text: string;
  objections: readonly Objection[];
}

/** What a speaker is told of failed drafts: the reasons, and not the text, which may hold a secret. */
export function whyNotSent(failed: readonly FailedDraft[]): string[] {
  const reasons = new Set(failed.flatMap(({ objections }) => objections.map((o) => o.reason)));
  return reasons.size > 0 ? [`Your last try was not sent. ${[...reasons].join(" ")}`] : [];
}

/** The director's part in one message. */
export interface Direction {
  prompt: Prompt;
  /** The nudge of the scripted voice, which also stands in for one that fails its guards. */
  scripted: string;
  check(nudge: string, ask?: Ask): Objection[];
}

/**
 * Everything needed to write one user message, in either voice. A cue calls nothing: whoever holds
 * it asks the models and logs their answers.
 */
export interface Cue {
  /** Absent for students, who have no director. */
  direction?: Direction;
  /** What the speaker is shown, given the nudge and the drafts that have failed so far. */
  prompt(nudge: string | undefined, failed: readonly FailedDraft[]): Prompt;
  /** Strips the wrapping that models put around a message, such as quotes or their own name. */
  tidy(draft: string): string;
  /** Empty when the target may hear the draft. Without `ask`, the rules alone say what it means. */
  check(draft: string, ask?: Ask): Objection[];
  /** The message of the scripted voice, which is also the fallback. */
  scripted: string;
  /** The scenario gives this message word for word, so no model is asked. */
  fixed?: boolean;
  intent?: Intent;
  /** The intent of a model's draft, where the model may have read the question another way. */
  intentOf?(draft: string): Intent;
}
