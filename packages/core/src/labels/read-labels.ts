import { readAmendments } from "../log/amendments.js";
import type { Log } from "../log/log.js";
import { conversationId } from "../log/streams.js";
import { type Label, type LabelChange, rowKey } from "./label.js";

/** Every label that a run was given, and every withdrawal, oldest first. */
export async function readLabelHistory(log: Log, runId: string): Promise<LabelChange[]> {
  const history: LabelChange[] = [];
  const latest = new Map<string, LabelChange>();
  for (const event of await readAmendments(log, runId)) {
    if (event.type !== "row.labelled" && event.type !== "label.withdrawn") continue;
    const { id, by, reason } = event.data;
    const { conversation, ...row } = event.data.row;
    const given = event.type === "row.labelled" ? event.data : undefined;
    const key = `${conversation} ${rowKey(row)}`;
    const earlier = latest.get(key);
    const change: LabelChange = {
      id,
      conversation: conversationId(runId, conversation),
      row,
      status: given?.status ?? "withdrawn",
      by,
      at: event.at,
      reason,
      // A row stays in the sample however its label is mended.
      random: given?.random ?? earlier?.random,
      stands: given !== undefined,
    };
    if (earlier) earlier.stands = false;
    latest.set(key, change);
    history.push(change);
  }
  return history;
}

/** The labels that stand in a run, oldest first. */
export async function readLabels(log: Log, runId: string): Promise<Label[]> {
  return (await readLabelHistory(log, runId)).flatMap(({ stands, status, ...label }) =>
    stands && status !== "withdrawn" ? { ...label, status } : [],
  );
}
