import { homedir } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "@doubleblind/core";
import { z } from "zod";
import type { Source } from "./source.js";

/** How to get a model from the hub. */
export interface DownloadOptions {
  /** Where downloads are kept. Defaults to `DOUBLEBLIND_CACHE`, or `~/.cache/doubleblind`. */
  cache?: string;
  /** Told the bytes so far, while a model from the hub is fetched or read from the cache. */
  onProgress?(loaded: number, total: number): void;
}

/** One pass of the model. */
export type Entail = (
  premise: string,
  hypothesis: string,
) => Promise<{ support: number; denial: number }>;

const MAX_TOKENS = 512;

const configSchema = z.object({ id2label: z.record(z.string(), z.string()).catch({}) });

/** Models differ in the order of their labels, and some have none for contradiction. */
function labelsOf(config: unknown, { name }: Source): { support: number; denial: number } {
  const labels = Object.values(configSchema.parse(config).id2label);
  const support = labels.findIndex((label) => /^entail/i.test(label));
  if (support >= 0) return { support, denial: labels.findIndex((label) => /^contra/i.test(label)) };
  throw new InputError(
    `${name} is not an entailment model: its config.json has no label "entailment".`,
  );
}

/** It is large, so an install from git leaves it out until it is wanted. */
async function importRuntime(): Promise<typeof import("@huggingface/transformers")> {
  try {
    return await import("@huggingface/transformers");
  } catch (error) {
    if (!messageOf(error).includes("package '@huggingface/transformers'")) throw error;
    throw new InputError(
      "The reader's runtime is not installed. Add it:\n  ONNXRUNTIME_NODE_INSTALL=skip npm install @huggingface/transformers@4",
    );
  }
}

export async function loadModel(
  source: Source,
  { cache, onProgress }: DownloadOptions,
  signal?: AbortSignal,
): Promise<Entail> {
  const runtime = await importRuntime();
  const { location, revision } = source;
  const { DOUBLEBLIND_CACHE, HF_ENDPOINT } = process.env;
  if (HF_ENDPOINT) runtime.env.remoteHost = HF_ENDPOINT;
  runtime.env.fetch = (url, init) => fetch(url, { ...init, signal });
  const options = {
    revision,
    cache_dir: cache ?? DOUBLEBLIND_CACHE ?? join(homedir(), ".cache", "doubleblind"),
    local_files_only: revision === undefined,
  };

  try {
    const config = await runtime.AutoConfig.from_pretrained(location, options);
    const labels = labelsOf(config, source);
    const tokenize = await runtime.AutoTokenizer.from_pretrained(location, options);
    const classify = await runtime.AutoModelForSequenceClassification.from_pretrained(location, {
      ...options,
      config,
      // Eight-bit weights move some probabilities by more than a half.
      dtype: "fp32",
      progress_callback(info) {
        if (revision && info.status === "progress_total") onProgress?.(info.loaded, info.total);
      },
    });
    // One pair at a time: the padding of a batch would make an answer depend on its neighbours.
    return async (premise, hypothesis) => {
      const { logits } = await classify(
        tokenize(premise, { text_pair: hypothesis, truncation: true, max_length: MAX_TOKENS }),
      );
      const shares: number[] = runtime.softmax([...logits.data]);
      const share = (label: number): number => Number((shares[label] ?? 0).toFixed(4));
      return { support: share(labels.support), denial: share(labels.denial) };
    };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof InputError) throw error;
    throw new InputError(`The reader ${source.name} could not be loaded: ${messageOf(error)}`);
  }
}
