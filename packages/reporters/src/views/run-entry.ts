import type { GitState, RunHeader } from "@doubleblind/core";

/** A run in a list. It leaves out the settings, which name endpoints. */
export interface RunEntry
  extends Pick<RunHeader, "id" | "startedAt" | "conversations" | "stopped" | "reported" | "seq"> {
  label?: string;
  git?: GitState;
  /** A fork or a shard, whose figures are not those of a whole suite. */
  partial: boolean;
  target: string;
  voice: string;
  /** The name of the rubric that `reported` was scored under. */
  rubric: string;
}

export function runEntry(header: RunHeader): RunEntry {
  const { id, startedAt, conversations, stopped, reported, seq } = header;
  const { label, target, voice, rubric, git, shard, origin } = header.settings;
  return {
    id,
    startedAt,
    conversations,
    stopped,
    reported,
    seq,
    label,
    git,
    partial: shard !== undefined || origin?.kind === "fork",
    voice,
    rubric: String(rubric.name ?? "default"),
    target: target.name,
  };
}
