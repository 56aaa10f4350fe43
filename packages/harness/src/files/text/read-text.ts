import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileError } from "../file-error.js";
import { inMegabytes, LIMITS } from "../limits.js";
import { unreadable } from "../paths.js";
import { decode } from "./decode.js";

/** How to read a text file. */
export interface ReadTextOptions {
  /** A larger file is refused. Defaults to 8 MB. */
  maxBytes?: number;
}

/** Reads UTF-8, UTF-16 or Windows-1252, and gives `\n` line ends and composed accents. */
export async function readText(path: string, options: ReadTextOptions = {}): Promise<string> {
  const { maxBytes = LIMITS.bytes } = options;
  // A pipe has no size to ask for, so read one byte past the limit and no further.
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error: unknown) => {
    throw unreadable(path, error);
  });
  if (bytes.length > maxBytes) {
    throw fileError(path, `is larger than the limit of ${inMegabytes(maxBytes)}. Split it.`);
  }
  return decode(path, bytes);
}
