import type { RunHeader } from "@doubleblind/core";

/** A run in a list. It leaves out the settings, which name endpoints. */
export interface RunEntry
  extends Pick<RunHeader, "id" | "startedAt" | "conversations" | "stopped" | "reported" | "seq"> {
  label?: string;
  target: string;
  voice: string;
}

export function runEntry(header: RunHeader): RunEntry {
  const { id, startedAt, conversations, stopped, reported, seq } = header;
  const { label, target, voice } = header.settings;
  return {
    id,
    startedAt,
    conversations,
    stopped,
    reported,
    seq,
    label,
    voice,
    target: target.name,
  };
}
