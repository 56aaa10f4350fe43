import type { CustomProbe, MemoryScenarioInput } from "@doubleblind/core";
import { z } from "zod";
import { answerSchema, evidenceSearches, inOrder } from "./shared.js";

const TIME = /^(\d{4})\/(\d\d)\/(\d\d) (?:\(\w+\) )?(\d\d:\d\d)$/;

/** The file names no zone, so its times are taken as UTC. */
const timeSchema = z
  .string()
  .regex(TIME, 'must be a time such as "2023/05/20 (Sat) 02:21"')
  .transform((text) => text.replace(TIME, "$1-$2-$3T$4:00Z"));

const messageSchema = z.object({
  role: z.enum(["user", "assistant"]),
  content: answerSchema,
  has_answer: z.boolean().optional(),
});

const questionSchema = z
  .object({
    question_id: z.string(),
    question_type: z.string(),
    question: z.string(),
    answer: answerSchema,
    question_date: timeSchema,
    haystack_dates: z.array(timeSchema),
    haystack_sessions: z.array(z.array(messageSchema)),
  })
  .refine((one) => one.haystack_dates.length === one.haystack_sessions.length, {
    path: ["haystack_dates"],
    error: 'must have one date for each of "haystack_sessions"',
  });

function probeOf(one: z.infer<typeof questionSchema>): CustomProbe {
  const { question_id: id, question_type: ability, question: ask, answer } = one;
  // Every target is asked the same questions, whether or not it takes the clock.
  const probe = { id, ability, ask, clock: false };
  if (id.endsWith("_abs")) return { ...probe, ability: "abstention", abstain: true };
  // The answer to a question of preference describes a good reply, and is no part of one.
  return ability === "single-session-preference"
    ? { ...probe, claim: `The reply suits this description: ${answer}` }
    : { ...probe, expect: [answer] };
}

/** One LongMemEval question, as a scenario with its own history. */
export const longMemEvalSchema = questionSchema.transform((one): MemoryScenarioInput => {
  const history = inOrder(
    one.haystack_dates.map((sentAt, index) => ({
      sentAt,
      messages: one.haystack_sessions[index]?.map(({ role, content }) => ({ role, content })) ?? [],
    })),
  );
  const probe = probeOf(one);
  const evidence = one.haystack_sessions
    .flat()
    .filter(({ has_answer }) => has_answer && !probe.abstain);
  return {
    kind: "memory",
    name: `longmemeval-${one.question_id}`,
    persona: { name: "User" },
    // No question can be asked before the last chat of its history.
    start: [one.question_date, ...history.map(({ sentAt }) => sentAt)].sort().at(-1),
    history,
    probes: [probe],
    searches: evidenceSearches([
      { query: one.question, expect: evidence.map(({ content }) => content) },
    ]),
    unknowns: [],
  };
});
