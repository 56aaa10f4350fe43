import type { Probe, Syllabus } from "@doubleblind/core";

/** What a kind may ask the runner to do. Each makes at most one paid call. */
export type Step =
  | { do: "open-assessment"; topic: Syllabus; maxTurns: number }
  | { do: "discard-messages" }
  | { do: "direct" }
  | { do: "draft" }
  | { do: "send"; newSession?: boolean; sentAt?: string }
  | { do: "observe" }
  | { do: "search"; query: string; sentAt?: string }
  | { do: "probe"; probe: Probe; sentAt?: string }
  | { do: "observe-stranger"; userId: string; queries: readonly string[] }
  | { do: "finish" };
