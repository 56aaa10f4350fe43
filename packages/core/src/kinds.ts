import { z } from "zod";
import { assessment } from "./assessment/kind.js";
import type { AssessmentInput } from "./assessment/scenario.js";
import type { EnrolledStudent } from "./assessment/student.js";
import type { Topic } from "./assessment/topic.js";
import type { KindFormat } from "./kind.js";
import { memory } from "./memory/kind.js";
import type { MemoryScenarioInput } from "./memory/scenario.js";
import { task } from "./task/kind.js";
import { tutoring } from "./tutoring/kind.js";

/** Every kind of test. The compiler holds the other packages' tables to this one. */
export const KINDS = { memory, assessment, task, tutoring } satisfies Record<string, KindFormat>;

/**
 * The kinds that the exported unions name. Add none here, or users' switches stop compiling:
 * `latest.ts` adds the rest of `KINDS`, for our own code and for programs that ask for them.
 */
export interface Kinds {
  memory: typeof memory;
  assessment: typeof assessment;
}

/** A kind that can be written in a file and run. */
export type TestKind = keyof Kinds;
type LaterKind = Exclude<TestKind, "memory" | "assessment">;

/** A scenario as a user writes it. */
export type ScenarioInput =
  MemoryScenarioInput | AssessmentInput | z.input<Kinds[LaterKind]["fileSchema"]>;
/** A scenario that is checked and ready to be planned into a run. */
export type ScenarioDefinition = Awaited<ReturnType<Kinds[TestKind]["define"]>>;

const transcriptSchema = z.object({ kind: z.literal("transcript"), name: z.string() });

/** What a conversation was a test of. `transcript` stands in for imported conversations. */
export type Scenario = z.output<Kinds[TestKind]["schema"] | typeof transcriptSchema>;
export type ScenarioKind = Scenario["kind"];
export type ScenarioOf<Kind> = Extract<Scenario, { kind: Kind }>;

const schemas = Object.values(KINDS).map(({ schema }) => schema);

export const TEST_KINDS: readonly TestKind[] = schemas.map(({ shape }) => shape.kind.value);

/** What the table's schemas read from a log. */
export type LoggedScenario = z.output<(typeof KINDS)[TestKind]["schema"] | typeof transcriptSchema>;
export const scenarioSchema: z.ZodType<LoggedScenario> = z.discriminatedUnion("kind", [
  transcriptSchema,
  ...schemas,
]);

// An interface, since declaration files keep its name where they would spell out a union.
export interface ScenarioKindSchema extends z.ZodEnum<{ [Kind in ScenarioKind]: Kind }> {}
export const scenarioKindSchema: ScenarioKindSchema = z.enum([...TEST_KINDS, "transcript"]);

/** Each of a scenario's students has a conversation of their own. */
export const studentsOf = (scenario: Scenario): EnrolledStudent[] =>
  "students" in scenario ? scenario.students : [];

export const topicOf = (scenario: Scenario): Topic | undefined =>
  "topic" in scenario ? scenario.topic : undefined;
