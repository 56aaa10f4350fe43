import {
  InputError,
  type Log,
  listRuns,
  type PlannedConversation,
  type RunHeader,
  readPlanned,
  readRunHeader,
} from "@doubleblind/core";
import { conversationId, splitConversationId, streamOf } from "@doubleblind/core/internal";

/** Finds a run by its id, its label (the latest that has it) or a unique prefix. The default is the latest. */
export async function findRun(log: Log, name?: string): Promise<RunHeader> {
  const prefix = streamOf.run("");
  const ids = (await log.streams(prefix)).map((stream) => stream.slice(prefix.length));
  const direct = name === undefined ? ids.at(-1) : ids.find((id) => id === name);
  if (direct !== undefined) return readRunHeader(log, direct);
  if (name === undefined) throw new InputError("The log has no runs yet.");

  const runs = await listRuns(log);
  const labelled = runs.findLast(({ settings }) => settings.label === name);
  if (labelled) return labelled;
  const [match, ...others] = runs.filter(({ id }) => id.startsWith(name));
  if (!match)
    throw new InputError(`No run has the id or label "${name}". \`doubleblind runs\` lists them.`);
  if (others.length === 0) return match;
  throw new InputError(
    `"${name}" could be any of: ${[match, ...others].map(({ id }) => id).join(", ")}.`,
  );
}

/** Finds a conversation by `RUN-NUMBER`, or by its number alone in the latest run. */
export async function findConversation(log: Log, name: string): Promise<PlannedConversation> {
  const parts = /^\d{1,7}$/.test(name)
    ? { runId: undefined, number: Number(name) }
    : splitConversationId(name);
  if (!parts) {
    throw new InputError(
      `"${name}" is not a conversation. Give its id, which is a run and a number: ${name}-1.`,
    );
  }
  const run = await findRun(log, parts.runId);
  return readPlanned(log, conversationId(run.id, parts.number));
}
