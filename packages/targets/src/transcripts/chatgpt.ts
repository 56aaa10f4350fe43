import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { isRecord } from "../http/paths.js";
import { type Entry, refuse } from "./entry.js";
import { contentSchema, contentsOf } from "./parts.js";

const messageSchema = z.object({
  author: z.object({ role: z.enum(["system", "user", "assistant", "tool"]) }),
  recipient: z.string().nullish(),
  channel: z.string().nullish(),
  metadata: z.object({ is_visually_hidden_from_conversation: z.unknown().optional() }).nullish(),
  content: z.looseObject({
    content_type: z.string().nullish(),
    parts: z.array(z.unknown()).nullish(),
  }),
});

/** Thinking, and the standing instructions and memories that the app adds. */
const UNSPOKEN = /thoughts|reasoning|_context$/;

/** Nothing, if the message's words cannot be read. */
function entriesIn(message: z.infer<typeof messageSchema>): Entry[] | undefined {
  const { author, recipient, channel, metadata, content } = message;
  const hidden = metadata?.is_visually_hidden_from_conversation && author.role !== "tool";
  if (hidden || author.role === "system" || UNSPOKEN.test(content.content_type ?? "")) return [];
  const parts = (content.parts ?? [content]).map((part) =>
    isRecord(part) ? { ...part, type: part.content_type } : (part ?? ""),
  );
  const read = contentSchema.safeParse(parts);
  const { text, media, unread } = contentsOf(read.data);
  const said = text || media.join(" ");
  if (author.role === "tool") return [{ from: "tool", result: jsonOrText(said || content.result) }];
  if (!said) return read.error || unread.length > 0 ? undefined : [];
  if (author.role === "user") return [{ from: "user", text: said }];
  if (recipient && recipient !== "all") {
    const call = { name: recipient, arguments: jsonOrText(said) };
    return [{ from: "assistant", text: "", calls: [{ call }] }];
  }
  return channel === "analysis" ? [] : [{ from: "assistant", text: said, calls: [] }];
}

/** One conversation of a ChatGPT export: a tree of edits, of which the branch last shown is read. */
export const chatGptSchema = z
  .object({
    current_node: z.string().nullish(),
    mapping: z.record(
      z.string(),
      z.object({ parent: z.string().nullish(), message: messageSchema.nullish() }),
    ),
  })
  .transform(({ current_node, mapping }, context): Entry[] => {
    const branch = new Map<string, Entry[]>();
    let id: string | null | undefined = current_node ?? Object.keys(mapping).at(-1);
    while (id) {
      const node: (typeof mapping)[string] | undefined = mapping[id];
      if (!node) return refuse(context, ["mapping"], `lacks the node "${id}"`);
      if (branch.has(id)) return refuse(context, ["mapping", id], "is its own ancestor");
      const entries = node.message ? entriesIn(node.message) : [];
      if (!entries)
        return refuse(context, ["mapping", id, "message"], "has no text that can be read");
      branch.set(id, entries);
      id = node.parent;
    }
    return [...branch.values()].reverse().flat();
  });
