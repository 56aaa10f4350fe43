import type { Criterion } from "@doubleblind/core";
import type { Inventor } from "./inventor.js";

/** A criterion with all that each tier of student needs. */
export type Point = Required<Omit<Criterion, "weight">>;

/** One part of a lesson, with enough in it for every difficulty. */
export interface Section {
  id: string;
  heading: string;
  /** The study text. It states the basics and the detail, and never works out the challenge. */
  text: string;
  /** Asks for both basics. */
  question: string;
  basics: readonly [Point, Point];
  /** One more thing to recall. */
  detail: Point & { ask: string };
  /** Combines two facts, or applies a rule to a case. */
  challenge: Point & { ask: string };
}

/** All that is true of one invented subject. */
export interface Lesson {
  title: string;
  prompt: string;
  /** Opens the handout, and holds no answer. */
  introduction: string;
  sections: readonly [Section, Section, Section, Section];
}

/** A kind of subject. */
export type Family = (invent: Inventor) => Lesson;
