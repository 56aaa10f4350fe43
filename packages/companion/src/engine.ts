import type { Exchange, Usage } from "@doubleblind/core";
import type { Profile } from "./knowledge/profile.js";
import type { Reading } from "./knowledge/statement.js";

/** What a reply is written from. The profile already holds what the message taught. */
export interface Situation {
  message: string;
  profile: Profile;
  /** The last few exchanges of this chat session. */
  recent: readonly Exchange[];
}

/** The part of the companion that handles language: rules or a model. */
export interface Engine {
  read(message: string, signal?: AbortSignal): Promise<{ reading: Reading; usage?: Usage }>;
  reply(situation: Situation, signal?: AbortSignal): Promise<{ text: string; usage?: Usage }>;
}
