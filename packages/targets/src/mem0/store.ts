import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { openEmbedder } from "@doubleblind/models";
import type { Memory } from "mem0ai/oss";
import type { Mem0File } from "../file/schema.js";

export type Mem0Settings = Mem0File & { url: string; apiKey: string };

/** One mem0 instance, with its files in a folder of their own. */
export interface Store {
  memory: Memory;
  remove(): Promise<void>;
}

export async function loadMem0(): Promise<typeof Memory> {
  // mem0 reads this once, as it loads, and takes only this spelling.
  process.env.MEM0_TELEMETRY = "false";
  try {
    return (await import("mem0ai/oss")).Memory;
  } catch (error) {
    throw new InputError(
      `The mem0 adapter needs its package. Run \`npm install mem0ai better-sqlite3@12\`. ${messageOf(error)}`,
    );
  }
}

export async function openStore(Mem0: typeof Memory, settings: Mem0Settings): Promise<Store> {
  const { model, embeddingModel, url, embeddingUrl = url } = settings;
  // mem0 would probe by itself, but this way a bad key or URL is explained.
  const embedder = openEmbedder({
    name: embeddingModel,
    baseUrl: embeddingUrl,
    apiKey: settings.apiKey,
    retries: 0,
  });
  const [probe = []] = await embedder.embed(["hello"]);

  const folder = await mkdtemp(join(tmpdir(), "doubleblind-mem0-"));
  // It keeps an installation id in the home folder otherwise.
  process.env.MEM0_DIR = folder;
  // Given no key, it would send the environment's.
  const apiKey = settings.apiKey || "none";
  const memory = new Mem0({
    llm: { provider: "openai", config: { model, baseURL: url, apiKey } },
    embedder: {
      provider: "openai",
      config: { model: embeddingModel, baseURL: embeddingUrl, apiKey },
    },
    vectorStore: {
      provider: "memory",
      config: { dimension: probe.length, dbPath: join(folder, "vectors.db") },
    },
    historyDbPath: join(folder, "history.db"),
  });
  // mem0 cannot be closed, and Windows will not delete its open files.
  return { memory, remove: () => rm(folder, { recursive: true, force: true }).catch(() => {}) };
}
