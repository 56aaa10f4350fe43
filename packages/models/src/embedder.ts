import { CallError, type Embedder } from "@doubleblind/core";
import { z } from "zod";
import { readAnswer } from "./answer.js";
import { Endpoint } from "./endpoint.js";
import type { ModelOptions } from "./options.js";

/** The smallest batch limit among the common servers. */
const BATCH = 32;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
});

/** An embedding model on an OpenAI-compatible endpoint, with the same retries and limits. */
export function openEmbedder(options: ModelOptions): Embedder {
  const { name } = options;
  const endpoint = new Endpoint(options);

  const embedBatch = (input: string[], stop: AbortSignal | undefined): Promise<number[][]> =>
    endpoint.call(async (client, signal) => {
      // Unless floats are asked for, the SDK decodes whatever comes as base64.
      const sent = { model: name, input, encoding_format: "float" as const };
      const body = await client.bodyOf(client.embeddings.create(sent, { signal }));
      const { data } = readAnswer(body, answerSchema, endpoint);
      if (data.length !== input.length) {
        const message = `${endpoint.who} sent ${data.length} vectors for ${input.length} texts.`;
        throw new CallError(message, { kind: "permanent" });
      }
      return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    }, stop);

  return {
    name,
    async embed(texts: readonly string[], call?: { signal?: AbortSignal }): Promise<number[][]> {
      const vectors: number[][] = [];
      for (let start = 0; start < texts.length; start += BATCH) {
        vectors.push(...(await embedBatch(texts.slice(start, start + BATCH), call?.signal)));
      }
      return vectors;
    },
  };
}
