import { withoutThinking } from "@doubleblind/models";
import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { type Entry, refuse } from "./entry.js";
import { callSchema } from "./messages.js";

const USERS = ["human", "user"];
const ASSISTANTS = ["gpt", "assistant", "chatgpt", "bing", "bard", "model"];
const CALLS = ["function_call", "tool_call"];
const RESULTS = ["observation", "tool", "function_response", "tool_response"];

export const shareGptSchema = z
  .object({
    from: z.enum([...USERS, ...ASSISTANTS, ...CALLS, ...RESULTS, "system"]),
    value: z.string(),
  })
  .transform(({ from, value }, context): Entry => {
    if (USERS.includes(from)) return { from: "user", text: value };
    if (ASSISTANTS.includes(from))
      return { from: "assistant", text: withoutThinking(value), calls: [] };
    if (RESULTS.includes(from)) return { from: "tool", result: jsonOrText(value) };
    if (from === "system") return { from: "system" };
    const calls = z.array(callSchema).safeParse([jsonOrText(value)].flat()).data;
    if (calls) return { from: "assistant", text: "", calls: calls.map((call) => ({ call })) };
    return refuse(context, ["value"], 'must be JSON with a "name"');
  });
