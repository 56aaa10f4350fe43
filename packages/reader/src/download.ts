import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { FILES, type HubModel, WEIGHTS } from "./source.js";

/** How to get a model from the hub. */
export interface DownloadOptions {
  /** Where downloads are kept. Defaults to `DOUBLEBLIND_CACHE`, or `~/.cache/doubleblind`. */
  cache?: string;
  /** Told the bytes so far, while the weights are fetched. */
  onProgress?(loaded: number, total: number): void;
}

async function save(
  url: string,
  path: string,
  onProgress: DownloadOptions["onProgress"],
  signal?: AbortSignal,
): Promise<void> {
  const { ok, status, headers, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`${url} answered ${status}.`);
  const total = Number(headers.get("content-length"));
  const partial = `${path}.${randomUUID()}`;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let loaded = 0;
    for await (const chunk of chunks) {
      loaded += chunk.length;
      if (total > 0) onProgress?.(loaded, total);
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(counted(body), createWriteStream(partial), { signal });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * Fetches what the cache lacks of a model, and gives its folder. The runtime's own download takes a
 * revision, a cache and a signal only as global settings, which the app under test may share.
 */
export async function download(
  { repository, revision }: HubModel,
  { cache, onProgress }: DownloadOptions,
  signal?: AbortSignal,
): Promise<string> {
  const { DOUBLEBLIND_CACHE, HF_ENDPOINT } = process.env;
  const root = cache ?? (DOUBLEBLIND_CACHE || join(homedir(), ".cache", "doubleblind"));
  const folder = join(root, repository, revision);
  for (const file of FILES.filter((one) => !existsSync(join(folder, one)))) {
    const url = `${HF_ENDPOINT || "https://huggingface.co"}/${repository}/resolve/${revision}/${file}`;
    await save(url, join(folder, file), file === WEIGHTS ? onProgress : undefined, signal);
  }
  return folder;
}
