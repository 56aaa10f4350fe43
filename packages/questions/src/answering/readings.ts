import { createHash } from "node:crypto";
import type { Question } from "@doubleblind/core";
import type { Reading } from "../question.js";

/** The stored answers of one reader. */
export interface Readings {
  /** The reader's name, which is part of every key. */
  model: string;
  get(key: string): Reading | undefined;
}

/** The name of a stored reading. */
export function readingKey(model: string, { text, claim, context }: Question): string {
  return createHash("sha256")
    .update(JSON.stringify([model, text, claim, context]))
    .digest("hex");
}
