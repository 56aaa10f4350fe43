import type { Shown } from "@doubleblind/core";

/** Something that an agent saw and must not have. */
export interface Breach {
  turn: number;
  /** Who saw it. */
  role: string;
  reason: string;
  evidence: string;
}

/** What the harness wrote into a prompt. The conversation itself is everyone's to see. */
export const written = ({ prompt }: Shown): string =>
  prompt.flatMap(({ parts }) => parts.filter((part) => typeof part === "string")).join("\n");

/** Shorter text, such as the goal "Wrap up", can turn up in a prompt by chance. */
export const TELLING_LENGTH = 12;
