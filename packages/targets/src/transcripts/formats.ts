import { InputError } from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { isRecord } from "../http/paths.js";
import { chatGptSchema } from "./chatgpt.js";
import type { Entry } from "./entry.js";
import { messageSchema } from "./messages.js";
import { shareGptSchema } from "./sharegpt.js";

const messagesSchema = z.array(messageSchema).transform((entries) => entries.flat());

const chatSchema = z.object({ messages: messagesSchema }).transform(({ messages }) => messages);

const shareGptRecord = z
  .object({ conversations: z.array(shareGptSchema) })
  .transform(({ conversations }) => conversations);

const asUser = (input: unknown): unknown =>
  typeof input === "string" ? [{ role: "user", content: input }] : input;

/** A request to the Responses API, and what it gave. */
const responsesSchema = z
  .object({ input: z.preprocess(asUser, messagesSchema), output: messagesSchema.default([]) })
  .transform(({ input, output }) => [...input, ...output]);

const [SPAN_INPUT, SPAN_OUTPUT] = ["gen_ai.input.messages", "gen_ai.output.messages"] as const;

/** An OpenTelemetry span's attributes. Its outputs are alternatives, of which the first is read. */
const spanSchema = z
  .object({
    [SPAN_INPUT]: z.preprocess((value) => jsonOrText(value), messagesSchema),
    [SPAN_OUTPUT]: z.preprocess((value) => jsonOrText(value), z.array(messageSchema).optional()),
  })
  .transform((span) => [...span[SPAN_INPUT], ...(span[SPAN_OUTPUT]?.[0] ?? [])]);

function schemaFor(json: Record<string, unknown>): z.ZodType<Entry[]> {
  if ("messages" in json) return chatSchema;
  if ("conversations" in json) return shareGptRecord;
  if ("mapping" in json) return chatGptSchema;
  if (SPAN_INPUT in json) return spanSchema;
  if ("input" in json && [json.input, json.output].some(Array.isArray)) return responsesSchema;
  if ("stream" in json && "seq" in json) {
    throw new InputError(
      "These are events from `doubleblind export`, and `import` reads only chat transcripts. To move a run between logs, use `doubleblind copy RUN --to LOG` or `doubleblind merge LOG`.",
    );
  }
  throw new InputError(
    `A conversation is a list of messages, or has "messages", "conversations" (ShareGPT), "input" and "output" (Responses), "mapping" (ChatGPT) or "${SPAN_INPUT}" (OpenTelemetry).`,
  );
}

/** The messages of one conversation, in whichever format it is. */
export function entriesOf(json: unknown): Entry[] {
  if (Array.isArray(json)) {
    const isShareGpt = isRecord(json[0]) && "from" in json[0];
    return entriesOf(isShareGpt ? { conversations: json } : { messages: json });
  }
  const record = isRecord(json) ? json : {};
  const { attributes } = record;
  if (isRecord(attributes) && SPAN_INPUT in attributes) return entriesOf(attributes);
  return parseInput(schemaFor(record), record, "conversation");
}
