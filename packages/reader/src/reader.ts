import type { Answer, Answerer, Question } from "@doubleblind/core";
import { LRUCache } from "lru-cache";
import type { DownloadOptions } from "./download.js";
import { type Entail, loadModel } from "./model.js";
import { piecesFor } from "./pieces.js";
import { sourceOf } from "./source.js";

/** Which model reads, and how to get it. */
export interface ReaderOptions extends DownloadOptions {
  /** A folder, or `OWNER/MODEL` on the Hugging Face hub, with an optional `@REVISION`. */
  model?: string;
}

/** An entailment model in this process. */
export interface Reader extends Answerer {
  /** How often the model has run. */
  readonly passes: number;
}

/** Nearer to a half than this, an answer is a guess. Each built-in question has limits of its own. */
const SURE = 0.9;

/** A reader over any model. It loads at its first batch, even an empty one. */
export function readerOn(name: string, load: (signal?: AbortSignal) => Promise<Entail>): Reader {
  // A profile that grows is a new text each time, but most of its pieces have been read.
  const known = new LRUCache<string, ReturnType<Entail>>({ max: 20_000 });
  let loading: Promise<Entail> | undefined;
  let passes = 0;

  function pass(entail: Entail, premise: string, claim: string): ReturnType<Entail> {
    const key = JSON.stringify([premise, claim]);
    if (!known.has(key)) passes += 1;
    const result = known.get(key) ?? entail(premise, claim);
    known.set(key, result);
    return result;
  }

  async function read(entail: Entail, question: Question, signal?: AbortSignal): Promise<Answer> {
    const { text, claim, context } = question;
    let [support, denial] = [0, 0];
    let evidence: string | undefined;
    for (const piece of piecesFor(text, claim)) {
      signal?.throwIfAborted();
      const found = await pass(entail, context ? `${context} ${piece}` : piece, claim);
      if (found.support > support) [support, evidence] = [found.support, piece];
      denial = Math.max(denial, found.denial);
    }
    const sure = Math.max(support, 1 - support) >= SURE;
    return { holds: support >= 0.5, sure, by: "reader", evidence, support, denial };
  }

  return {
    name,
    get passes() {
      return passes;
    },
    async answer(questions, { signal } = {}) {
      loading ??= load(signal).catch((error: unknown) => {
        loading = undefined;
        throw error;
      });
      const entail = await loading;
      const answers: Answer[] = [];
      for (const question of questions) answers.push(await read(entail, question, signal));
      return answers;
    },
  };
}

/** Finds a model. It is downloaded and loaded only when it is first asked. */
export async function openReader({ model, ...options }: ReaderOptions = {}): Promise<Reader> {
  const source = await sourceOf(model);
  return readerOn(source.name, (signal) => loadModel(source, options, signal));
}
