import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LogError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";

/** Texts that wait, to be read back in order. */
export interface Spool {
  add(text: string): Promise<void>;
  texts(): AsyncGenerator<string>;
}

/** For texts that are in memory already. */
export function memorySpool(): Spool {
  const held: string[] = [];
  return {
    add: async (text) => void held.push(text),
    async *texts() {
      yield* held;
    },
  };
}

function noRoom(cause: unknown): never {
  const problem = `Cannot write a temporary file in ${tmpdir()}: ${messageOf(cause)}.`;
  throw new LogError(`${problem} Free some space, or set TMPDIR.`, { cause });
}

export async function withSpool<T>(work: (spool: Spool) => Promise<T>): Promise<T> {
  const path = join(tmpdir(), `doubleblind-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600).catch(noRoom);
  const sizes: number[] = [];
  try {
    // With no name, the file goes when the process does, however that ends.
    await rm(path);
    return await work({
      async add(text) {
        await file.appendFile(text).catch(noRoom);
        sizes.push(Buffer.byteLength(text));
      },
      async *texts() {
        let position = 0;
        for (const size of sizes) {
          yield (await file.read(Buffer.alloc(size), 0, size, position)).buffer.toString();
          position += size;
        }
      },
    });
  } finally {
    await file.close();
  }
}
