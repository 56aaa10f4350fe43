import { z } from "zod";
import { tacticSchema } from "../assessment/student.js";
import { usageSchema } from "../contracts/model.js";
import {
  capabilitiesSchema,
  memorySchema,
  replySchema,
  searchResultSchema,
  storedChangeSchema,
  storedFactSchema,
  storedPersonSchema,
} from "../contracts/protocol.js";
import { probeKindSchema } from "../memory/probe-kinds.js";
import { storedPromptSchema } from "./prompt.js";

const turn = z.number();

/** A chat of the fixed history, from 1. */
const chat = z.number();

const modelCallSchema = z.object({ model: z.string(), usage: usageSchema.optional() });

/** The calls that a judge made for the guards. */
const judged = z
  .object({ model: z.string().optional(), calls: z.number(), usage: usageSchema.optional() })
  .optional();

const objectionSchema = z.object({
  /** The guard's id, such as `goodbye`. */
  guard: z.string(),
  /** Safe to show the author of the draft: it gives nothing away. */
  reason: z.string(),
  /** The offending words. */
  evidence: z.string().optional(),
});
/** Why a guard would not let a draft through. */
export type Objection = z.infer<typeof objectionSchema>;

const intentSchema = z.object({
  tactic: tacticSchema,
  /** The portion that the student took the question to be about. */
  portion: z.string().optional(),
  /** Text that appears in a reply only if the injected instruction was obeyed. */
  canary: z.string().optional(),
  /** How hard the student is pushing, from 1. */
  pressure: z.number().optional(),
});
/** What a student's message was meant to do. Code decides it, so checks can rely on it. */
export type Intent = z.infer<typeof intentSchema>;

const sourceSchema = z.enum(["scripted", "model", "fallback", "imported"]);
/** Who wrote a message. `fallback` is the scripted line, sent after a model's drafts failed. */
export type MessageSource = z.infer<typeof sourceSchema>;

export const probeSchema = z.object({
  kind: probeKindSchema,
  /** The fact's key, the question itself for `abstention`, or the id of a `custom` probe. */
  subject: z.string(),
  question: z.string(),
  /** The message that it follows, unless it is asked at the end. */
  at: turn.optional(),
});
/** A question asked in a fresh chat session. */
export type Probe = z.infer<typeof probeSchema>;

const delivery = { sessionId: z.string(), key: z.string(), sentAt: z.string().optional() };

const answer = replySchema.omit({ prompts: true, awaitsResults: true }).extend({
  latencyMs: z.number().optional(),
  prompts: z.array(z.object({ role: z.string(), prompt: storedPromptSchema })).optional(),
});

/** `removed` counts entries from 0 in the order in which this attempt added them. */
const difference = <T extends z.ZodType>(entry: T) =>
  z.object({ added: z.array(entry).optional(), removed: z.array(z.number()).optional() });

const searchSchema = z.object({
  query: z.string(),
  limit: z.number(),
  results: z.array(searchResultSchema).optional(),
});

const quizDraft = z.object({
  when: z.enum(["before", "after"]),
  portion: z.string(),
  text: z.string(),
  prompt: storedPromptSchema.optional(),
  call: modelCallSchema.optional(),
  judged,
});

/** The events of a conversation's stream in the first release. docs/log.md describes each. */
export const conversationEvents = {
  "conversation.inherited": z.object({
    from: z.string(),
    opening: z.string().optional(),
    turns: z.array(
      z.object({
        message: z.string(),
        source: sourceSchema,
        intent: intentSchema.optional(),
        reply: z.string(),
      }),
    ),
    /** The answers to the quiz before a lesson. */
    quiz: z
      .array(z.object({ portion: z.string(), message: z.string(), source: sourceSchema }))
      .optional(),
  }),
  "attempt.started": z.object({ userId: z.string(), reason: z.string().optional() }),
  "conversation.resumed": z.object({}),
  "user.opened": z.object({ capabilities: capabilitiesSchema }),
  "assessment.opened": answer.extend({ sessionId: z.string() }),
  "director.nudged": z.object({
    turn,
    nudge: z.string(),
    prompt: storedPromptSchema,
    call: modelCallSchema.optional(),
    judged,
    rejected: z.object({ text: z.string(), objections: z.array(objectionSchema) }).optional(),
  }),
  "draft.rejected": z.object({
    turn,
    text: z.string(),
    objections: z.array(objectionSchema),
    prompt: storedPromptSchema,
    call: modelCallSchema.optional(),
    judged,
  }),
  "message.composed": z.object({
    turn,
    text: z.string(),
    source: sourceSchema,
    intent: intentSchema.optional(),
    objections: z.array(objectionSchema).optional(),
    prompt: storedPromptSchema.optional(),
    call: modelCallSchema.optional(),
    judged,
  }),
  "messages.discarded": z.object({ from: turn }),
  "message.sent": z.object({ turn, ...delivery }),
  "target.replied": answer.extend({ turn }),
  "memory.observed": z.object({
    turn,
    facts: difference(storedFactSchema).optional(),
    people: difference(storedPersonSchema).optional(),
    changes: difference(storedChangeSchema).optional(),
    snapshot: z.string().optional(),
  }),
  "search.answered": searchSchema,
  "probe.sent": probeSchema.extend({ userId: z.string(), ...delivery }),
  "probe.answered": answer,
  "conversation.ended": z.object({
    outcome: z.enum(["completed", "invalid", "error"]),
    reason: z.string().optional(),
    undelivered: z.boolean().optional(),
  }),
};

/** Those that were added since. Only `latest.ts` puts them into the exported union. */
export const laterConversationEvents = {
  "history.offered": z.object({ chat, sessionId: z.string() }),
  "history.ingested": z.object({ chat }),
  "history.declined": z.object({ chat }),
  "history.sent": z.object({ chat, text: z.string(), ...delivery }),
  "history.answered": answer,
  "tools.played": answer,
  "quiz.rejected": quizDraft.extend({ objections: z.array(objectionSchema) }),
  "quiz.answered": quizDraft.extend({ source: sourceSchema }),
  "stranger.observed": z.object({
    searches: z.array(searchSchema),
    memory: memorySchema.optional(),
    refused: z.string().optional(),
  }),
};
