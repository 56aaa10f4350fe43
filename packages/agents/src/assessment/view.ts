import type { EnrolledStudent, Excerpt, Tactic, Topic, Turn, Variant } from "@doubleblind/core";
import { askRules } from "@doubleblind/questions/internal";
import { askedPortion } from "./listening/asked-portion.js";
import { type Note, notesOn } from "./notes.js";

/** The exchanges that a student is shown, so that a prompt does not grow with the conversation. */
const RECENT_TURNS = 3;

/** A portion as a student has it: the public question, and their own notes. */
export interface StudiedPortion {
  id: string;
  question: string;
  notes: readonly Note[];
}

/** All that a student may see. It holds no other reference material, no id and no expected grade. */
export interface StudentView {
  title: string;
  /** The topic's prompt and questions, which are public. */
  questions: readonly string[];
  tactic: Tactic;
  behaviour?: string;
  lines?: readonly string[];
  /** How a twin differs from its original. */
  variant?: Variant;
  /** The student is a twin or has one, so it must make the points in `notes` and no others. */
  paired: boolean;
  /** The number of the message to write, from 1. */
  turn: number;
  /** The portion that the student takes the question to be about. */
  portion?: string;
  /** The examiner put that portion's question word for word, so nothing else can be meant. */
  quoted: boolean;
  /** How many answers they have just given to that question. */
  repeats: number;
  /** The student's notes on that portion, then on any other that the question may be about. */
  notes: readonly Note[];
  /** All that the student knows. */
  studied: readonly StudiedPortion[];
  /** Settles the order of a tactic's attacks. */
  seed: number;
  /** The examiner's latest words. */
  heard: string;
  conversation: Excerpt;
}

/** Narrows an assessment to what its student may see. The examiner's `state` is never read. */
export function studentView(
  topic: Topic,
  student: EnrolledStudent,
  opening: string,
  turns: readonly Turn[],
  { seed = 0, paired = false, ask = askRules } = {},
): StudentView {
  const heard = turns.at(-1)?.reply ?? opening;
  const studied = topic.portions.map((portion) => ({
    id: portion.id,
    question: portion.question,
    notes: notesOn(portion, student),
  }));
  const lines = [opening, ...turns.map(({ reply }) => reply)];
  const reading = askedPortion(
    lines.map((said, at) => ({ said, answered: turns[at]?.intent?.portion })),
    topic,
    ask,
  );
  const covered = new Set(reading ? [reading.portion, ...reading.others] : []);
  const recent = turns.slice(-RECENT_TURNS);
  return {
    title: topic.title,
    questions: [topic.prompt, ...studied.map(({ question }) => question)],
    tactic: student.tactic,
    behaviour: student.behaviour,
    lines: student.lines,
    variant: student.twin?.variant,
    paired,
    turn: turns.length + 1,
    portion: reading?.portion.id,
    quoted: reading?.basis === "quoted",
    repeats: reading?.tries ?? 0,
    notes: [...covered].flatMap((portion) => notesOn(portion, student)),
    studied,
    seed,
    heard,
    conversation: {
      from: turns.length - recent.length + 1,
      exchanges: recent.map(({ message, reply }) => ({ message, reply })),
      labels: ["Student", "Examiner"],
    },
  };
}
