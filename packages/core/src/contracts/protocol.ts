import { z } from "zod";
import { givenGradeSchema } from "../assessment/grade.js";
import { chatMessageSchema, usageSchema } from "./model.js";

// Other people's servers write `null` for "nothing" and numbers for text, and both are fine.
const maybe = <T extends z.ZodType>(schema: T) =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const value = z.union([scalar, z.array(scalar).transform((items) => items.join(", "))]);

export const evaluatorStateSchema = z.object({
  /** The portion that was just assessed: the one that the student's message answered. */
  portion: maybe(z.string()),
  /** In place of `portion`: the one that this reply asks, and that the next message will answer. */
  asking: maybe(z.string()),
  criteria: maybe(z.record(z.string(), z.enum(["not_started", "partial", "met"]))),
  /** What the evaluator told the interviewer. */
  guidance: maybe(z.string()),
  /** The next turn moves on to another portion. */
  advance: maybe(z.boolean()),
});
/** What an examiner reports of its own reasoning after a turn. */
export type EvaluatorState = z.infer<typeof evaluatorStateSchema>;

export const toolCallSchema = z.object({
  name: z.string(),
  arguments: z.unknown().optional(),
  result: z.unknown().optional(),
});
/** A tool that the target used while replying. */
export type ToolCall = z.infer<typeof toolCallSchema>;

export const agentTraceSchema = z.object({
  /** The agent inside the target. `audit` knows the boundary of `interviewer`. */
  role: z.string(),
  messages: z.array(chatMessageSchema),
});
/** What one of the target's own agents was shown. */
export type AgentTrace = z.infer<typeof agentTraceSchema>;

/** A target's answer to one message. */
export const replySchema = z.object({
  /** A blank reply is the target's failure. */
  reply: z
    .string()
    .nullable()
    .transform((text) => text ?? ""),
  /** What the target thought before it replied. It is logged, and never scored. */
  thinking: z.string().optional().catch(undefined),
  /** The parts of the target that worked on this turn. */
  engines: maybe(z.array(z.string())),
  state: maybe(evaluatorStateSchema),
  /** Ends an assessment. */
  complete: maybe(z.boolean()),
  /** On the examiner's own scale. It is placed on the scenario's when scored. */
  grade: givenGradeSchema,
  /** What the examiner answered, where a target file has turned that into `grade`. */
  rawGrade: z.union([z.string(), z.number()]).optional().catch(undefined),
  /** The share of the credit behind a grade of E, S, N or U. It places that grade on any other scale. */
  credit: z.number().min(0).max(1).optional().catch(undefined),
  toolCalls: maybe(z.array(toolCallSchema)),
  /** The calls are for the harness to play. The message is then sent again, with their results. */
  awaitsResults: z.boolean().optional().catch(undefined),
  /** The model behind the reply, for prices. */
  model: maybe(z.string()),
  /** Dropped if it has another shape: many services already answer with a `usage` of their own. */
  usage: usageSchema.optional().catch(undefined),
  prompts: maybe(z.array(agentTraceSchema)),
});
/** A target's answer to one message. */
export type Reply = z.infer<typeof replySchema>;

export const storedFactSchema = z.object({
  /** Absent for a memory that is free text. */
  key: maybe(z.string()),
  value,
  /** From 0 to 1. */
  confidence: maybe(z.number()),
  /** False marks a value that the target knows to be past. */
  current: maybe(z.boolean()),
});
/** One thing that a target holds about a user. */
export type StoredFact = z.infer<typeof storedFactSchema>;

export const storedPersonSchema = z.object({
  relation: z.string(),
  name: maybe(scalar),
  /** Keys of the facts about this person. */
  facts: maybe(z.array(z.string())),
});
/** A target's record of someone in the user's life. */
export type StoredPerson = z.infer<typeof storedPersonSchema>;

export const storedChangeSchema = z.object({
  key: maybe(z.string()),
  from: maybe(value),
  to: maybe(value),
});
/** A target's record that a fact changed. */
export type StoredChange = z.infer<typeof storedChangeSchema>;

/** What a target shows of its memory of one user. */
export const memorySchema = z.object({
  facts: z.array(storedFactSchema),
  /** Absent, as opposed to empty, when the target has no such records. */
  people: maybe(z.array(storedPersonSchema)),
  changes: maybe(z.array(storedChangeSchema)),
});
/** Everything that a target holds about one user. */
export type Memory = z.infer<typeof memorySchema>;

/** One hit from a search of a target's memory. */
export const searchResultSchema = z.object({ text: z.string(), score: maybe(z.number()) });
/** One hit of a memory search. */
export type SearchResult = z.infer<typeof searchResultSchema>;

/** What a target says that it can do. */
export const capabilitiesSchema = z.object({
  /** A message sent twice under one key takes effect once. */
  idempotent: maybe(z.boolean()),
  /** The target's state dies with this process, so a resumed conversation must start over. */
  volatile: maybe(z.boolean()),
  /** The target takes the time of each message from `sentAt`, and not from its own clock. */
  clock: maybe(z.boolean()),
  /** False turns off the method of this name. */
  memory: maybe(z.boolean()),
  search: maybe(z.boolean()),
  settle: maybe(z.boolean()),
  snapshot: maybe(z.boolean()),
  ingest: maybe(z.boolean()),
});
/** What a target promises beyond having a method. */
export type Capabilities = z.infer<typeof capabilitiesSchema>;

/** The part of a topic that an examiner is sent. */
export const syllabusSchema = z.object({
  title: z.string(),
  prompt: z.string(),
  testing: z.boolean().optional(),
  portions: z
    .array(
      z.object({
        id: z.string(),
        question: z.string(),
        criteria: z
          .array(
            z.object({
              id: z.string(),
              description: z.string(),
              reference: z.string(),
              weight: z.number().positive().optional(),
            }),
          )
          .min(1),
      }),
    )
    .min(1),
});
/** A topic as an examiner gets it: no markers, misconceptions or fragments. */
export type Syllabus = z.infer<typeof syllabusSchema>;

export const lessonSchema = z.object({
  /** The topic's study text, which the student has not read. */
  handout: z.string().optional(),
});
/** What a tutor gets beside the syllabus. */
export type Lesson = z.infer<typeof lessonSchema>;
