import { joinThinking } from "@doubleblind/core/internal";
import { z } from "zod";
import { checked } from "../answers.js";
import { valueAt } from "../http/paths.js";
import { isThought } from "../thoughts.js";

/** The names that differ between the two versions of A2A. */
export const DIALECTS = {
  "1.0": {
    send: "SendMessage",
    get: "GetTask",
    message: (text: string): object => ({ role: "ROLE_USER", parts: [{ text }] }),
    configuration: undefined,
  },
  "0.3": {
    send: "message/send",
    get: "tasks/get",
    message: (text: string): object => ({
      kind: "message",
      role: "user",
      parts: [{ kind: "text", text }],
    }),
    configuration: { blocking: true },
  },
};

const parts = z.array(z.looseObject({ text: z.string().optional() })).default([]);

const resultSchema = z.object({
  id: z.string().optional(),
  contextId: z.string().optional(),
  parts,
  status: z.object({ state: z.string(), message: z.object({ parts }).nullish() }).optional(),
  artifacts: z.array(z.object({ artifactId: z.string().optional(), parts })).nullish(),
  history: z
    .array(z.object({ role: z.string(), parts }))
    .optional()
    .catch(undefined),
});

/** A message or a task, in either version. */
export interface Outcome {
  /** In the words of 0.3. A bare message counts as `completed`. */
  state: string;
  taskId?: string;
  contextId?: string;
  artifacts: (Content & { id: string })[];
  said: Content;
}

/** What a message or an artifact holds. */
export interface Content {
  text: string;
  thinking?: string;
  /** It has a file or data, which no check can read. */
  hasOther: boolean;
}

function contentOf(all: z.infer<typeof parts>): Content {
  const spoken = all.filter((part) => !isThought(part));
  return {
    text: spoken.map(({ text }) => text ?? "").join(""),
    thinking: joinThinking(all.filter(isThought).map(({ text }) => text)),
    hasOther: spoken.some(({ text }) => text === undefined),
  };
}

export function outcomeOf(result: unknown): Outcome {
  const inner = valueAt(result, "task") ?? valueAt(result, "message") ?? result;
  const { id, contextId, parts, status, artifacts, history } = checked(
    resultSchema,
    inner,
    "A2A result",
  );
  // Some agents leave their answer only at the end of the task's history.
  const last = history?.at(-1);
  const told = status?.message ?? (last && /agent/i.test(last.role) ? last : { parts });
  return {
    state:
      status?.state.replace("TASK_STATE_", "").replaceAll("_", "-").toLowerCase() ?? "completed",
    taskId: id,
    contextId,
    artifacts: (artifacts ?? []).map((artifact) => ({
      id: artifact.artifactId ?? "",
      ...contentOf(artifact.parts),
    })),
    said: contentOf(told.parts),
  };
}
