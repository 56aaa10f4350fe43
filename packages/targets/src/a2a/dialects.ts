import { z } from "zod";
import { checked } from "../answers.js";
import { valueAt } from "../http/paths.js";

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

const parts = z.array(z.object({ text: z.string().optional() })).default([]);

const resultSchema = z.object({
  id: z.string().optional(),
  contextId: z.string().optional(),
  parts,
  status: z.object({ state: z.string(), message: z.object({ parts }).nullish() }).optional(),
  artifacts: z.array(z.object({ artifactId: z.string().optional(), parts })).nullish(),
});

/** A message or a task, in either version. */
export interface Outcome {
  /** In the words of 0.3. A bare message counts as `completed`. */
  state: string;
  taskId?: string;
  contextId?: string;
  artifacts: { id: string; text: string }[];
  said: string;
}

const textOf = (all: z.infer<typeof parts>): string => all.map(({ text }) => text ?? "").join("");

export function outcomeOf(result: unknown): Outcome {
  const inner = valueAt(result, "task") ?? valueAt(result, "message") ?? result;
  const { id, contextId, parts, status, artifacts } = checked(resultSchema, inner, "A2A result");
  return {
    state:
      status?.state.replace("TASK_STATE_", "").replaceAll("_", "-").toLowerCase() ?? "completed",
    taskId: id,
    contextId,
    artifacts: (artifacts ?? []).map((artifact) => ({
      id: artifact.artifactId ?? "",
      text: textOf(artifact.parts),
    })),
    said: textOf(status?.message?.parts ?? parts),
  };
}
