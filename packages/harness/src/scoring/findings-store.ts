import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import type { Conversation, Scenario } from "@doubleblind/core";
import { CheckCache, type CheckInput } from "@doubleblind/scorers";
import { type Examined, type Found, foundIn } from "@doubleblind/scorers/internal";
import { digest } from "../logs/digest.js";

/** Conversations to a file, so that a run of any size is never held whole. */
export const BLOCK_SIZE = 50;

interface Block {
  path: string;
  found: Record<string, Found>;
  /** How many entries the file had. */
  size: number;
}

const sizeOf = (found: Block["found"]): number =>
  Object.values(found).reduce((sum, { findings }) => sum + Object.keys(findings).length, 0);

/**
 * Keeps what the rules found in one run in a folder, for a later scoring. A file that is missing,
 * damaged or from other code only means that the checks run again.
 */
export class FindingsStore extends CheckCache {
  readonly #blocks = new Map<number, Block>();
  readonly #restored = new WeakSet<Examined>();
  readonly #digests = new WeakMap<Scenario | CheckInput["accept"], string>();

  constructor(
    private readonly folder: string,
    private readonly version: string,
  ) {
    super();
  }

  override of(conversation: Conversation, accept: CheckInput["accept"]): Examined {
    const examined = super.of(conversation, accept);
    if (conversation.status !== "completed" || this.#restored.has(examined)) return examined;
    this.#restored.add(examined);
    const { id, endedAt, student, scenario } = conversation;
    const key = JSON.stringify([id, endedAt, student, this.#hash(scenario), this.#hash(accept)]);
    const { found } = this.#blockOf(conversation);
    found[key] = Object.assign(foundIn(examined.input), found[key]);
    return examined;
  }

  /** Writes what is new, for the files that end before this conversation, or else for all. */
  flush(before = Number.POSITIVE_INFINITY): void {
    for (const [index, { path, found, size }] of this.#blocks) {
      if ((index + 1) * BLOCK_SIZE >= before) continue;
      this.#blocks.delete(index);
      if (sizeOf(found) === size) continue;
      const json = JSON.stringify({ version: this.version, found });
      try {
        mkdirSync(this.folder, { recursive: true });
        writeFileSync(path, gzipSync(json, { level: constants.Z_BEST_SPEED }));
      } catch {
        // A log on a read-only disk can still be rescored.
      }
    }
  }

  #hash(value: Scenario | CheckInput["accept"]): string {
    const known = this.#digests.get(value) ?? digest(value);
    this.#digests.set(value, known);
    return known;
  }

  #blockOf({ runId, number }: Conversation): Block {
    const index = Math.floor((number - 1) / BLOCK_SIZE);
    const known = this.#blocks.get(index);
    if (known) return known;
    const path = join(this.folder, `${digest(runId)}-${index}.json.gz`);
    const found = this.#read(path);
    const block = { path, found, size: sizeOf(found) };
    this.#blocks.set(index, block);
    return block;
  }

  #read(path: string): Block["found"] {
    try {
      // gzip's checksum vouches for the bytes, and the version for their shape.
      const { version, found } = JSON.parse(gunzipSync(readFileSync(path)).toString());
      return version === this.version ? found : {};
    } catch {
      return {};
    }
  }
}
