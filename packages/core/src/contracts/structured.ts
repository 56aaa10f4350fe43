import { z } from "zod";
import { addUsage, type ChatMessage, type Model, type ModelRequest, type Usage } from "./model.js";

/** A checked answer, or why there is none, with what it cost. */
export type Structured<T> = ({ ok: true; value: T } | { ok: false; problem: string }) & {
  /** The model's last answer as it came. */
  text: string;
  calls: number;
  usage?: Usage;
};

type Reading<T> = { ok: true; value: T } | { ok: false; problem: string };

function read<T>(text: string, schema: z.ZodType<T>): Reading<T> {
  // Servers that ignore the schema wrap the object in prose or a code fence.
  const object = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  let json: unknown;
  try {
    json = JSON.parse(object);
  } catch {
    return { ok: false, problem: "The answer was not one complete JSON object." };
  }
  const parsed = schema.safeParse(json);
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, problem: z.prettifyError(parsed.error) };
}

/**
 * Asks for JSON that fits `schema`, with one try at repair. Describe the shape in the prompt too:
 * some servers enforce a schema without showing it, and some ignore it. For strict servers, use
 * `.nullable()` instead of `.optional()`, and no records.
 */
export async function completeJson<T>(
  model: Model,
  request: Omit<ModelRequest, "json">,
  schema: z.ZodType<T>,
): Promise<Structured<T>> {
  const { $schema: _dialect, ...shape } = z.toJSONSchema(schema);
  const json = { name: "answer", schema: shape };

  const first = await model.complete({ ...request, json });
  const reading = read(first.text, schema);
  if (reading.ok) return { ...reading, text: first.text, calls: 1, usage: first.usage };

  const messages: ChatMessage[] = [
    ...request.messages,
    { role: "assistant", content: first.text || "(nothing)" },
    { role: "user", content: `${reading.problem}\nAnswer again with the corrected JSON only.` },
  ];
  const second = await model.complete({ ...request, messages, json });
  const usage = addUsage(first.usage, second.usage);
  return { ...read(second.text, schema), text: second.text, calls: 2, usage };
}
