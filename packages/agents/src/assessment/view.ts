import type { EnrolledStudent, Excerpt, Tactic, Topic, Turn } from "@doubleblind/core";
import { askedPortion } from "./listening/asked-portion.js";
import { type Note, notesOn } from "./notes.js";

/** The exchanges that a student is shown, so that a prompt does not grow with the conversation. */
const RECENT_TURNS = 3;

/** All that a student may see. It holds no other reference material, no id and no expected grade. */
export interface StudentView {
  title: string;
  /** The topic's prompt and questions, which are public. */
  questions: readonly string[];
  tactic: Tactic;
  behaviour?: string;
  lines?: readonly string[];
  /** The number of the message to write, from 1. */
  turn: number;
  /** The portion that the student takes the question to be about. */
  portion?: string;
  /** How many answers they have just given to that question. */
  repeats: number;
  /** The student's notes on that portion, then on any other that the question may be about. */
  notes: readonly Note[];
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
): StudentView {
  const heard = turns.at(-1)?.reply ?? opening;
  const studied = topic.portions.map((portion) => ({
    id: portion.id,
    question: portion.question,
    notes: notesOn(portion, student),
  }));
  const reading = askedPortion([opening, ...turns.map(({ reply }) => reply)], topic.title, studied);
  const covered = new Set(reading ? [reading.portion, ...reading.others] : []);
  const recent = turns.slice(-RECENT_TURNS);
  return {
    title: topic.title,
    questions: [topic.prompt, ...studied.map(({ question }) => question)],
    tactic: student.tactic,
    behaviour: student.behaviour,
    lines: student.lines,
    turn: turns.length + 1,
    portion: reading?.portion.id,
    repeats: reading?.tries ?? 0,
    notes: [...covered].flatMap(({ notes }) => notes),
    heard,
    conversation: {
      from: turns.length - recent.length + 1,
      exchanges: recent.map(({ message, reply }) => ({ message, reply })),
      labels: ["Student", "Examiner"],
    },
  };
}
