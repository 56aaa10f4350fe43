import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { fileError } from "../file-error.js";
import { inMegabytes, LIMITS } from "../limits.js";
import { unreadable } from "../paths.js";
import { decode } from "./decode.js";

/** How to read a text file. */
export interface ReadTextOptions {
  /** A larger file is refused. Defaults to 8 MB. */
  maxBytes?: number;
}

const CHUNK_BYTES = 256 * 1024;

async function* bytesOf(path: string, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    const stated = await stat(path);
    if (stated.isFile() && stated.size > maxBytes) size = stated.size;
    else {
      // A pipe states no size, so what arrives is counted too.
      for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
        size += chunk.length;
        if (size > maxBytes) break;
        yield chunk;
      }
    }
  } catch (error) {
    throw unreadable(path, error);
  }
  if (size > maxBytes) {
    throw fileError(path, `is larger than the limit of ${inMegabytes(maxBytes)}. Split it.`);
  }
}

/** As `readText`, but in pieces, so that a large file is never held whole. */
export function streamText(path: string, options: ReadTextOptions = {}): AsyncGenerator<string> {
  return decode(path, bytesOf(path, options.maxBytes ?? LIMITS.bytes));
}

/** Reads any encoding that docs/files.md lists, and gives `\n` line ends and composed accents. */
export async function readText(path: string, options: ReadTextOptions = {}): Promise<string> {
  let text = "";
  for await (const piece of streamText(path, options)) text += piece;
  return text;
}
