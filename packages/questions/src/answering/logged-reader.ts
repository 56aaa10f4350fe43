import { type Answerer, ConflictError, type Log, type Question } from "@doubleblind/core";
import { decodeReadingEvent, encodeEvent, streamOf } from "@doubleblind/core/internal";
import pLimit from "p-limit";
import type { Reading } from "../question.js";

export interface LoggedReaderOptions {
  log: Pick<Log, "read" | "append">;
  name: string;
  /** Asked for what the log lacks. Without it, only stored answers are used. */
  answerer?: Answerer;
  signal?: AbortSignal;
}

/** Each batch is logged as it ends, so a stop loses a second or two of reading. */
const BATCH_SIZE = 16;

/** A reader behind the log: it reads only what it has never read. */
export class LoggedReader {
  readonly name: string;
  /** The keys of the answers in use. */
  readonly used = new Set<string>();
  // One caller at a time, so that each finds in the log what those before it asked.
  readonly #inTurn = pLimit(1);

  constructor(private readonly options: LoggedReaderOptions) {
    this.name = options.name;
  }

  /** The answers that can be had, by key. */
  async obtain(questions: readonly [key: string, Question][]): Promise<Map<string, Reading>> {
    const found = new Map<string, Reading>();
    for (let start = 0; start < questions.length; start += BATCH_SIZE) {
      const batch = questions.slice(start, start + BATCH_SIZE);
      await this.#inTurn(() => this.#findOrRead(batch, found));
    }
    for (const key of found.keys()) this.used.add(key);
    return found;
  }

  async #findOrRead(batch: [string, Question][], found: Map<string, Reading>): Promise<void> {
    const { log, answerer, signal } = this.options;
    for (const [key] of batch) {
      const [stored] = await log.read(streamOf.reading(key));
      if (stored) found.set(key, decodeReadingEvent(stored).data);
    }
    const unread = batch.filter(([key]) => !found.has(key));
    if (!answerer || unread.length === 0 || signal?.aborted) return;

    const answers = await answerer
      .answer(
        unread.map(([, question]) => question),
        { signal },
      )
      .catch((error: unknown) => (signal?.aborted ? [] : Promise.reject(error)));
    await Promise.all(
      unread.map(async ([key], index) => {
        const answer = answers[index];
        if (!answer) return;
        const { holds, support = Number(holds), denial = 0, evidence } = answer;
        found.set(key, { support, denial, evidence });
        const data = { model: this.name, support, denial, evidence };
        const event = encodeEvent({ type: "reader.answered", data }, new Date());
        await log.append(streamOf.reading(key), 0, [event]).catch((error: unknown) => {
          if (!(error instanceof ConflictError)) throw error;
        });
      }),
    );
  }
}
