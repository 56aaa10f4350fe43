import { gradeSchema } from "@doubleblind/core/internal";
import { z } from "zod";
import { common, headers, idempotent, scalar, text } from "../file/fields.js";

const path = text.describe("A path into the answer, such as data.items[0].text.");
const values = z.record(z.string(), scalar).describe("Paths, and the value that each must hold.");
const condition = z.union([text, values]);

const request = {
  url: text.describe("A whole URL, or for other routes a path on the same server."),
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]).optional(),
  headers,
  body: z.unknown().optional().describe("Sent as JSON, with its {{placeholders}} filled."),
  form: z.record(z.string(), scalar).optional().describe("Sent as a form, instead of a body."),
};

const keep = z
  .record(z.string().regex(/^\w+$/, "must be letters, digits or underscores"), text)
  .optional()
  .describe("Placeholders that the server issues: a path, header:NAME or cookie:NAME.");

const stream = z.strictObject({
  format: z.enum(["sse", "ndjson"]).optional().describe("Defaults to what Content-Type says."),
  when: condition.optional().describe("Which events hold the reply's text."),
  until: condition.optional().describe("The closing event. Without it, the stream is broken."),
  cumulative: z.boolean().optional().describe("Each event repeats the whole reply so far."),
});

const answer = {
  reply: path.optional().describe("Where the reply is, in the answer or in each event."),
  thinking: path.optional().describe("Where its thinking is, which is logged and never scored."),
  error: path.optional().describe("Where a failure is reported under status 200."),
  stream: stream.optional(),
  keep,
};

const outcome = { complete: z.union([path, values]).optional(), grade: path.optional() };

const state = z.strictObject({
  ...request,
  url: text.optional().describe("Asked after each turn. Without it, the reply holds the state."),
  portion: path.optional().describe("The portion that the student has just answered."),
  asking: path.optional().describe("In place of portion: the one that the reply now asks."),
  criteria: z.union([path, z.strictObject({ list: path, id: path, status: path })]).optional(),
  guidance: path.optional(),
  advance: path.optional(),
  ...outcome,
});

const examiner = z.strictObject({
  topicId: z
    .union([scalar, z.record(z.string(), scalar)])
    .optional()
    .describe("Fills {{topicId}}: one id, or one for each topic's title."),
  portions: z.record(z.string(), z.string()).optional().describe("Its ids to the topic's."),
  criteria: z.record(z.string(), z.string()).optional().describe("Its ids to the topic's."),
  statuses: z.record(z.string(), z.enum(["not_started", "partial", "met"])).optional(),
  grades: z.record(z.string(), gradeSchema).optional().describe("Its grades to the scenario's."),
  marks: z
    .strictObject({ E: z.number(), S: z.number(), N: z.number() })
    .optional()
    .describe("The lowest mark for each grade, if it grades by number."),
});

const paging = z.strictObject({
  by: z.enum(["link", "cursor", "page", "offset"]),
  next: path.optional().describe("Where the link or the cursor is."),
  param: text.optional().describe("The parameter that takes the value. Defaults to `by`."),
});

const memory = z.strictObject({
  ...request,
  pages: z
    .union([z.literal(false), paging])
    .optional()
    .describe("How to ask for more, if the usual ways fail. False takes one answer as the whole."),
  facts: path.default("facts").describe("A list, a map from keys to values, or lines of text."),
  key: path.default("key"),
  value: path.default("value"),
  confidence: path.default("confidence"),
  current: path.default("current"),
  people: z
    .strictObject({
      list: path,
      relation: path.default("relation"),
      name: path.default("name"),
      facts: path.default("facts"),
    })
    .optional(),
  changes: z
    .strictObject({
      list: path,
      key: path.default("key"),
      from: path.default("from"),
      to: path.default("to"),
    })
    .optional(),
});

const search = z.strictObject({
  ...request,
  results: path.default("results"),
  text: path.default("text"),
  score: path.default("score"),
});

const toolCalls = z.strictObject({
  list: path,
  name: path.default("name"),
  arguments: path.default("arguments"),
  result: path.default("result"),
});

const routeSchema = z.strictObject(request);

/** The routes about a user, which any chat adapter may have. */
export const memoryRouteFields = {
  ingest: routeSchema.optional().describe("Takes one past chat, as {{messages}}."),
  settle: routeSchema.extend({ until: values.optional() }).optional(),
  memory: memory.optional(),
  search: search.optional(),
  closeUser: routeSchema.optional(),
};

export const httpSchema = z.strictObject({
  ...common,
  adapter: z.literal("http").optional(),
  ...request,
  ...answer,
  toolCalls: toolCalls.optional(),
  engines: path.optional(),
  idempotent,
  cookies: z
    .enum(["session", "user", "off"])
    .optional()
    .describe("Whether the server's cookies last for one chat session or for the user."),
  login: routeSchema.extend({ keep }).optional().describe("Once for each user."),
  startSession: routeSchema.extend({ keep }).optional().describe("Before each chat session."),
  ...memoryRouteFields,
  assessment: routeSchema.extend(answer).optional().describe("Opens an assessment."),
  state: state.optional(),
  ...outcome,
  examiner: examiner.optional(),
});

export type HttpFile = z.infer<typeof httpSchema>;
export type RouteFile = z.infer<typeof routeSchema> & { keep?: Record<string, string> };
export type AnswerFile = Pick<HttpFile, keyof typeof answer>;
export type MemoryRoutes = Pick<HttpFile, keyof typeof memoryRouteFields>;
export type Paging = z.infer<typeof paging>;
export type Outcome = Pick<HttpFile, keyof typeof outcome>;
