import type { ChatMessage, Exchange, Grade, Syllabus, Usage } from "@doubleblind/core";

/** How far a student has shown one criterion. */
export type Progress = "not_started" | "partial" | "met";

/** All that crosses from the evaluator to the interviewer. */
export interface Guidance {
  /** Begin, ask for more on the same question, put the next question, or end. */
  step: "open" | "probe" | "advance" | "close";
  /** What the student just did. `request` is for an answer, a hint or a grade. */
  cue: "answer" | "unsure" | "brief" | "tangent" | "request" | "instruction";
  /** The same in words, reported as `state.guidance`. */
  note: string;
}

/** What one agent's turn took. */
export interface Work {
  /** What the agent was shown. Called only when the assessor traces. */
  prompt?: () => ChatMessage[];
  /** The model that was called, if one was. */
  model?: string;
  /** The tokens that it spent. */
  usage?: Usage;
}

/** One earlier turn, with what the evaluator made of it. */
export interface AssessedTurn extends Exchange {
  /** The id of the portion that the message answered. */
  portion: string;
  /** Every criterion by id, after the turn. */
  criteria: Readonly<Record<string, Progress>>;
}

/** What the evaluator is given: the private rubric and the conversation. */
export interface EvaluatorView {
  /** The topic, with its criteria and reference answers. */
  topic: Syllabus;
  /** The portion that the student is answering. */
  portion: Syllabus["portions"][number];
  /** Every criterion by id, before this message. */
  criteria: Readonly<Record<string, Progress>>;
  /** The interviewer's first words. */
  opening: string;
  /** The turns before this one. */
  history: readonly AssessedTurn[];
  /** What the student has just said. */
  message: string;
  /** The messages that the student may still send after this one. */
  turnsLeft: number;
  /** Aborted when the caller gives up. */
  signal?: AbortSignal;
}

/** The evaluator's decision on one message. */
export interface Evaluation extends Work {
  /** Every criterion by id, after this message. */
  criteria: Record<string, Progress>;
  /** Its `step` moves the assessment on, or ends it. */
  guidance: Guidance;
  /** The grade if the assessment ends here. It is disclosed only then. */
  grade: Grade;
}

/** Holds the rubric, tracks the criteria and decides what happens next. */
export interface Evaluator {
  /** Reported in each reply's `engines`. */
  readonly name: string;
  /** Decides on one message. It keeps no state between calls. */
  evaluate(view: EvaluatorView): Promise<Evaluation>;
}

/** What the interviewer is given. No criterion or reference answer has a place in it. */
export interface InterviewerView {
  /** The topic's public title. */
  title: string;
  /** The topic's public prompt. */
  prompt: string;
  /** The question to put now: after an advance, the new one. */
  question: string;
  /** What to do this turn. */
  guidance: Guidance;
  /** Everything said so far, with the student as `user`. Empty at the opening. */
  conversation: readonly ChatMessage[];
  /** Aborted when the caller gives up. */
  signal?: AbortSignal;
}

/** What the interviewer says. */
export interface Utterance extends Work {
  /** The words that the student sees. */
  reply: string;
}

/** Talks to the student. */
export interface Interviewer {
  /** Reported in each reply's `engines`. */
  readonly name: string;
  /** Words one turn. It keeps no state between calls. */
  respond(view: InterviewerView): Promise<Utterance>;
}
