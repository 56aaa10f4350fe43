import type { z } from "zod";
import type { Student } from "./assessment/student.js";
import type { Topic } from "./assessment/topic.js";

/** What a scenario may refer to by name or by path. Whoever reads the files supplies it. */
export interface ScenarioSources {
  builtInStudents: readonly Student[];
  /** Says that there is no file at a path, if there is none. */
  missing(path: string): string | undefined;
  topicAt(path: string): Promise<Topic>;
  /** By path. The error lists the problems of every file. */
  studentsAt(paths: readonly string[]): Promise<ReadonlyMap<string, Student>>;
}

/** What `init` writes for a kind, as YAML. The kind's reference system must pass it. */
export interface Starter {
  scenario: string;
  /** Some settings that a rubric might have. */
  rubric: string;
}

/**
 * The fields of a frozen scenario that a rescoring may correct, each with all that is under it. `*`
 * is any one name. A change to any other field would have altered the conversation.
 */
export interface Correctable {
  /** What is expected of the target. */
  expected: readonly string[];
  /** The same, but the target or a student was given it too. */
  handedOut?: readonly string[];
}

/** Core's part of a kind of test. */
export interface KindFormat {
  /** The scenario as a user writes it. */
  fileSchema: z.ZodObject;
  /** Refuses a bad scenario, and looks up what a good one refers to. */
  define(input: unknown, sources: ScenarioSources): object | Promise<object>;
  /** The scenario as a run freezes it. */
  schema: z.ZodObject;
  correctable: Correctable;
  starter: Starter;
}
