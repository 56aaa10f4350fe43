import type { ToolCall } from "@doubleblind/core";
import { z } from "zod";
import { jsonOrText } from "../answers.js";

/** Pairs a call with its result. */
export const idSchema = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .transform((id) => id || undefined);

/** One part of a message's content, as OpenAI, Anthropic or the AI SDK writes it. */
const partSchema = z.object({
  type: z.string().nullish(),
  text: z.string().nullish(),
  refusal: z.string().nullish(),
  thought: z.unknown().optional(),
  id: idSchema,
  tool_use_id: idSchema,
  toolCallId: idSchema,
  name: z.string().nullish(),
  toolName: z.string().nullish(),
  input: z.unknown().optional(),
  args: z.unknown().optional(),
  content: z.unknown().optional(),
  output: z.unknown().optional(),
  result: z.unknown().optional(),
});
type Part = z.infer<typeof partSchema>;

export const contentSchema = z.union([z.string(), z.array(partSchema)]).nullish();
type Content = z.infer<typeof contentSchema>;

const partsOf = (content: Content): Part[] => (Array.isArray(content) ? content : []);
const isResult = ({ type }: Part): boolean => /tool[_-]result$/.test(type ?? "");
const isThinking = ({ type, thought }: Part): boolean =>
  /reasoning|thinking|thought/.test(type ?? "") || thought === true;

export const textIn = (content: Content): string =>
  typeof content === "string"
    ? content
    : partsOf(content)
        .filter((part) => !isThinking(part) && !isResult(part))
        .flatMap((part) => part.text ?? part.refusal ?? [])
        .join("\n");

export const callsIn = (content: Content): { id?: string; call: ToolCall }[] =>
  partsOf(content).flatMap(({ type, id, toolCallId, toolName, name = toolName, input, args }) =>
    name && /tool[_-](use|call)$/.test(type ?? "")
      ? [{ id: toolCallId ?? id, call: { name, arguments: jsonOrText(input ?? args) } }]
      : [],
  );

const textPartsSchema = z
  .array(z.object({ type: z.string().endsWith("text"), text: z.string() }))
  .min(1);

/** What a tool gave: text, parts of text, or any data. */
export function resultOf(content: unknown): unknown {
  const parts = textPartsSchema.safeParse(content).data;
  return jsonOrText(parts ? parts.map(({ text }) => text).join("\n") : (content ?? ""));
}

export const resultsIn = (content: Content): { id?: string; result: unknown }[] =>
  partsOf(content)
    .filter(isResult)
    .map((part) => ({
      id: part.tool_use_id ?? part.toolCallId,
      result: resultOf(part.content ?? part.output ?? part.result),
    }));
