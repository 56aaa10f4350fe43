import { createHash } from "node:crypto";
import { RUN_ID_LENGTH } from "../runs/new-run.js";

/** A run id that follows from content, so that making the same run twice makes it once. */
export function digest(content: unknown): string {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, RUN_ID_LENGTH);
}
