import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@doubleblind/core";

const DEFAULT_MODEL =
  "Xenova/DeBERTa-v3-base-mnli-fever-anli@72a1ce83a0144efaf828b3c3844320a61197a53d";

const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

/** In full precision: eight-bit weights move some probabilities by more than a half. */
export const WEIGHTS = "onnx/model.onnx";
export const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS];

export interface HubModel {
  repository: string;
  revision: string;
}

/** Where a model's files are, and the name that its answers are logged under. */
export type Source = { name: string } & ({ folder: string } | HubModel);

/** A folder is named by what it holds, so that its answers are found on any machine. */
async function folderSource(folder: string): Promise<Source> {
  const hash = createHash("sha256");
  for (const file of FILES) {
    const path = join(folder, file);
    if (!existsSync(path)) throw new InputError(`The reader's folder ${folder} has no ${file}.`);
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 }))
      hash.update(chunk);
  }
  return { name: `${basename(folder)}@${hash.digest("hex").slice(0, 12)}`, folder };
}

export async function sourceOf(model = DEFAULT_MODEL): Promise<Source> {
  if (existsSync(model)) return folderSource(resolve(model));
  const [, repository, revision = "main"] = HUB_NAME.exec(model) ?? [];
  if (repository) return { name: model, repository, revision };
  throw new InputError(
    `The reader "${model}" is neither a folder nor a name on the Hugging Face hub, such as OWNER/MODEL.`,
  );
}
