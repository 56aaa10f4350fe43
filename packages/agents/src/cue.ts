import type { Intent, Objection, Prompt } from "@doubleblind/core";

/** A draft that the guards stopped. */
export interface FailedDraft {
  text: string;
  objections: readonly Objection[];
}

/** The director's part in one message. */
export interface Direction {
  prompt: Prompt;
  /** The nudge of the scripted voice, which also stands in for one that fails its guards. */
  scripted: string;
  check(nudge: string): Objection[];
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
  /** Empty when the target may hear the draft. */
  check(draft: string): Objection[];
  /** The message of the scripted voice, which is also the fallback. */
  scripted: string;
  intent?: Intent;
}
