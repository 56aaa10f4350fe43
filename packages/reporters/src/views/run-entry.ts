import type { GitState, RunHeader, Verdict } from "@doubleblind/core";
import { rubricOf } from "@doubleblind/core/internal";

/** A run in a list. It leaves out the settings, which name endpoints. */
export interface RunEntry
  extends Pick<
    RunHeader,
    "id" | "startedAt" | "conversations" | "stopped" | "reported" | "seq" | "amendments"
  > {
  label?: string;
  git?: GitState;
  /** A fork or a shard, whose figures are not those of a whole suite. */
  partial: boolean;
  target: string;
  voice: string;
  /** The name of the rubric that `reported` was scored under. */
  rubric: string;
  /** Present when that is a saved rescoring: when it was saved, and how the run was first scored. */
  saved?: {
    at: string;
    corrections: number;
    first: { rubric: string; verdict?: Verdict; score?: number };
  };
}

const nameOf = ({ name }: Record<string, unknown>): string => String(name ?? "default");

export function runEntry(header: RunHeader): RunEntry {
  const { id, startedAt, conversations, stopped, reported, seq } = header;
  const { saved, firstReported: first } = header;
  const { label, target, voice, rubric, git, shard, origin } = header.settings;
  return {
    id,
    startedAt,
    conversations,
    stopped,
    reported,
    seq,
    amendments: header.amendments,
    label,
    git,
    partial: shard !== undefined || origin?.kind === "fork",
    voice,
    rubric: nameOf(rubricOf(header)),
    saved: saved && {
      at: saved.at,
      corrections: saved.corrections.length,
      first: { rubric: nameOf(rubric), verdict: first?.verdict, score: first?.score },
    },
    target: target.name,
  };
}
