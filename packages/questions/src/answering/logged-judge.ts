import {
  CallError,
  ConflictError,
  type Judgement,
  type Log,
  type Model,
  type Spend,
} from "@doubleblind/core";
import {
  addSpend,
  decodeJudgementEvent,
  encodeEvent,
  messageOf,
  streamOf,
} from "@doubleblind/core/internal";
import pLimit, { type LimitFunction } from "p-limit";
import { askBatch, batchesOf, type OpenRequest } from "../judge/batch.js";
import { askJudge, type JudgeRequest } from "../judge/request.js";
import { readRuling } from "../judge/ruling.js";

export interface LoggedJudgeOptions {
  log: Pick<Log, "read" | "append">;
  name: string;
  /** Asked for what the log lacks. Without it, only stored answers are used. */
  model?: Model;
  concurrency?: number;
  signal?: AbortSignal;
  onFailure?(cause: string): void;
}

/** Every answer ever given under a key. Only one that could not be read is followed by another. */
export async function readJudgements(log: Pick<Log, "read">, key: string): Promise<Judgement[]> {
  const events = await log.read(streamOf.judgement(key));
  return events.map((event) => decodeJudgementEvent(event).data);
}

/** A judge behind the log: it is asked only what was never paid for. */
export class LoggedJudge {
  readonly name: string;
  /** What each answer in use cost, by its key, whenever it was bought. */
  readonly used = new Map<string, Spend[]>();
  /** What was bought through this object. */
  readonly bought: Spend[] = [];
  readonly #pending = new Map<string, Promise<Map<string, Judgement>>>();
  readonly #limit: LimitFunction;
  #closed = false;
  #canBatch = true;

  constructor(private readonly options: LoggedJudgeOptions) {
    this.name = options.name;
    this.#limit = pLimit(options.concurrency ?? 4);
  }

  /** The answers that can be had, by key. Callers who ask the same thing at once share one call. */
  async obtain(requests: readonly OpenRequest[]): Promise<Map<string, Judgement>> {
    const fresh = requests.filter(({ key }) => !this.#pending.has(key));
    const work = this.#findOrBuy(fresh).finally(() => {
      for (const { key } of fresh) this.#pending.delete(key);
    });
    for (const { key } of fresh) this.#pending.set(key, work);
    const all = await Promise.all(new Set(requests.map(({ key }) => this.#pending.get(key))));
    return new Map(all.flatMap((found) => [...(found ?? [])]));
  }

  async #findOrBuy(requests: readonly OpenRequest[]): Promise<Map<string, Judgement>> {
    const found = new Map<string, Judgement>();
    const find = async ({ key, sources }: Pick<JudgeRequest, "key" | "sources">) => {
      const stored = await readJudgements(this.options.log, key);
      const last = stored.at(-1);
      if (!last) return false;
      found.set(key, last);
      const spend = stored.map(({ model, calls, usage }) => ({
        role: "judge",
        model,
        calls,
        usage,
      }));
      this.used.set(key, spend);
      return "answer" in readRuling(last, sources);
    };
    const unanswered = async (some: readonly OpenRequest[]): Promise<OpenRequest[]> => {
      const known = await Promise.all(
        some.map(async (one) => (one.released && (await find(one.released))) || find(one)),
      );
      return some.filter((_, index) => !known[index]);
    };

    const open = await unanswered(requests);
    if (!this.options.model) return found;
    await Promise.all(
      batchesOf(open).map(async (batch) => {
        if (batch.length > 1) await this.#buy(batch);
        for (const request of await unanswered(batch)) await this.#buy([request]);
        await unanswered(batch);
      }),
    );
    return found;
  }

  #buy(batch: readonly OpenRequest[]): Promise<void> {
    return this.#limit(async () => {
      const answers = await this.#ask(batch);
      await Promise.all(batch.map(({ key }, index) => this.#store(key, answers[index])));
    });
  }

  async #ask(batch: readonly OpenRequest[]): Promise<Judgement[]> {
    const { model, signal, onFailure } = this.options;
    const [first] = batch;
    if (!model || !first || this.#closed || signal?.aborted) return [];
    try {
      if (batch.length === 1) return [await askJudge(model, first, signal)];
      if (!this.#canBatch) return [];
      const answers = await askBatch(model, batch, signal);
      this.#canBatch &&= answers.some(({ text }) => text !== "");
      return answers;
    } catch (error) {
      this.#closed ||= error instanceof CallError && error.kind === "fatal";
      onFailure?.(messageOf(error));
      return [];
    }
  }

  async #store(key: string, data: Judgement | undefined): Promise<void> {
    if (!data || (data.calls === 0 && data.text === "")) return;
    const { log } = this.options;
    addSpend(this.bought, {
      role: "judge",
      model: data.model,
      calls: data.calls,
      usage: data.usage,
    });
    const event = encodeEvent({ type: "judge.answered", data }, new Date());
    try {
      await log.append(streamOf.judgement(key), (await readJudgements(log, key)).length, [event]);
    } catch (error) {
      // Another process has just answered it, and either answer will do.
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}
