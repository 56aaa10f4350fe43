import { syllabusSchema, type Target } from "@doubleblind/core";
import { lessonSchema, parseInput, scaleSchema } from "@doubleblind/core/internal";
import { z } from "zod";
import { Sessions } from "./sessions.js";

/** A request to the server: its JSON body, or else its query. */
export interface Incoming {
  input: unknown;
  idempotencyKey: string | undefined;
  signal: AbortSignal;
}

/** Answers a request. `undefined` means that the target does not offer this. */
export type Route = (request: Incoming) => Promise<unknown>;

const id = z.string().min(1).max(512);
const userSchema = z.object({ userId: id });
const sessionSchema = userSchema.extend({ sessionId: id });
const sentAt = z.iso.datetime({ offset: true }).optional();
const chatSchema = sessionSchema.extend({ message: z.string(), sentAt });
const ingestSchema = sessionSchema.extend({
  sentAt,
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), content: z.string() })),
});
const searchSchema = userSchema.extend({
  query: z.string(),
  limit: z.int().min(1).max(1000).default(10),
  sentAt,
});
const assessmentSchema = sessionSchema.extend({
  topic: syllabusSchema,
  maxTurns: z.int().min(1),
  scale: scaleSchema.optional(),
  lesson: lessonSchema.optional(),
});
const restoreSchema = userSchema.extend({ snapshot: z.string() });

const route =
  <T>(schema: z.ZodType<T>, answer: (input: T, request: Incoming) => Promise<unknown>): Route =>
  async (request) =>
    answer(parseInput(schema, request.input, "request"), request);

/** The protocol's routes for a target, by method and path. */
export function routesOf(target: Target): Map<string, Route> {
  const sessions = new Sessions(target);
  const routes: Record<string, Route> = {
    // No signal: a turn goes on if its client hangs up, so that a resend finds it done, not half done.
    "POST /chat": route(chatSchema, (chat, { idempotencyKey }) =>
      sessions.send({ ...chat, idempotencyKey }),
    ),
    "POST /assessment": route(assessmentSchema, (start) => sessions.startAssessment(start)),
    "POST /ingest": route(ingestSchema, async (chat) => {
      if (!target.ingest || (await target.capabilities?.({}))?.ingest === false) return undefined;
      await sessions.openUser(chat.userId);
      return (await target.ingest(chat)) === false ? undefined : {};
    }),
    "GET /capabilities": async ({ signal }) => {
      const declared = (await target.capabilities?.({ signal })) ?? {};
      const offers = (name: "memory" | "search" | "settle" | "snapshot"): boolean =>
        target[name] !== undefined && declared[name] !== false;
      // `volatile` is left out: it speaks of the client's process, and the state is in this one.
      return {
        idempotent: declared.idempotent ?? false,
        clock: declared.clock,
        memory: offers("memory"),
        search: offers("search"),
        settle: offers("settle"),
        snapshot: offers("snapshot"),
      };
    },
    "GET /memory": route(userSchema, async (user, { signal }) =>
      target.memory?.({ ...user, signal }),
    ),
    "POST /search": route(searchSchema, async (search, { signal }) => {
      const results = await target.search?.({ ...search, signal });
      return results && { results };
    }),
    "POST /settle": route(userSchema, async (user, { signal }) => {
      await target.settle?.({ ...user, signal });
      return target.settle && {};
    }),
    "POST /snapshot": route(userSchema, async (user, { signal }) => {
      const snapshot = await target.snapshot?.({ ...user, signal });
      return snapshot === undefined ? undefined : { snapshot };
    }),
    "POST /restore": route(restoreSchema, async (request, { signal }) => {
      if (!target.restore) return undefined;
      await sessions.openUser(request.userId);
      return { restored: await target.restore({ ...request, signal }) };
    }),
    "DELETE /user": route(userSchema, async ({ userId }, { signal }) => {
      await sessions.closeUser(userId, signal);
      return {};
    }),
  };
  return new Map(Object.entries(routes));
}
