import type { Lesson, PastChat, Probe, QuizAnswer, Scale, Syllabus } from "@doubleblind/core";
import type { Cue } from "./cue.js";

/** What a kind may ask the runner to do. Each makes at most one paid call. */
export type Step =
  | { do: "open-assessment"; topic: Syllabus; maxTurns: number; scale?: Scale; lesson?: Lesson }
  | { do: "discard-messages" }
  | { do: "ingest"; chat: number; messages: PastChat["messages"]; sentAt?: string }
  | { do: "send-past"; chat: number; text: string; sentAt?: string }
  | { do: "direct" }
  | { do: "draft" }
  | { do: "send"; newSession?: boolean; sentAt?: string }
  | { do: "observe" }
  | { do: "search"; query: string; sentAt?: string }
  | { do: "probe"; probe: Probe; sentAt?: string; snapshot?: string }
  | { do: "observe-stranger"; userId: string; queries: readonly string[] }
  | { do: "quiz"; when: QuizAnswer["when"]; portion: string; cue: Cue }
  | { do: "finish" };
