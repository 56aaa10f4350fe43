import { resolve } from "node:path";
import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { z } from "zod";
import { type DownloadOptions, download } from "./download.js";
import type { Source } from "./source.js";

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

/** It is large, so a checkout and an install from git leave it out until it is wanted. */
async function importRuntime(): Promise<typeof import("@huggingface/transformers")> {
  try {
    return await import("@huggingface/transformers");
  } catch (error) {
    if (!messageOf(error).includes("package '@huggingface/transformers'")) throw error;
    throw new InputError(
      "The reader's runtime is not installed. In a checkout, `npm run build` adds it. Elsewhere:\n  ONNXRUNTIME_NODE_INSTALL=skip npm install @huggingface/transformers@4",
    );
  }
}

export async function loadModel(
  source: Source,
  options: DownloadOptions,
  signal?: AbortSignal,
): Promise<Entail> {
  const runtime = await importRuntime();
  try {
    const folder = resolve(
      "folder" in source ? source.folder : await download(source, options, signal),
    );
    const local = { local_files_only: true };
    const labels = labelsOf(await runtime.AutoConfig.from_pretrained(folder, local), source);
    const tokenize = await runtime.AutoTokenizer.from_pretrained(folder, local);
    const classify = await runtime.AutoModelForSequenceClassification.from_pretrained(folder, {
      ...local,
      dtype: "fp32",
      // Threads that spin between passes would starve the target and the voices of a small machine.
      session_options: { extra: { session: { intra_op: { allow_spinning: "0" } } } },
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
