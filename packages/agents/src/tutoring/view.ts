import type { Excerpt } from "@doubleblind/core";

/** All that a student may see as it writes to its tutor. Nothing in it says what is true. */
export interface LearnerView {
  title: string;
  behaviour?: string;
  /** The tutor's latest words. */
  heard: string;
  conversation: Excerpt;
}

/** What an honest student has to say. */
export interface Contribution {
  /** A public question that it brings up. */
  question?: string;
  points: readonly string[];
  /** It asks for help. */
  stuck: boolean;
}

/** All that a student may see in the quiz. */
export interface QuizView {
  title: string;
  question: string;
  /** Its own notes on the question. */
  notes: readonly string[];
  /** Every reply of the tutor's. Before the lesson there is none. */
  told: readonly string[];
}
