import {
  capabilitiesSchema,
  memorySchema,
  searchResultSchema,
  type Target,
} from "@doubleblind/core";
import { z } from "zod";
import { checked } from "../answers.js";
import { replyOf } from "../code/function.js";
import { Child, type Launch } from "./child.js";

const resultsSchema = z.object({ results: z.array(searchResultSchema) });

/** A program that speaks the HTTP protocol's bodies as JSON lines. It starts when first needed. */
export function subprocessTarget(launch: Launch): Target {
  let child: Child | undefined;

  function call(method: string, { signal, ...params }: { signal?: AbortSignal }): Promise<unknown> {
    child ??= new Child(launch);
    return child.call(method, params, signal);
  }

  return {
    send: async (request) => replyOf((await call("chat", request)) ?? ""),
    async capabilities(request) {
      const declared = checked(
        capabilitiesSchema,
        (await call("capabilities", request)) ?? {},
        "list of capabilities",
      );
      return { ...declared, volatile: declared.volatile ?? true };
    },
    async startAssessment(request) {
      const opening = await call("assessment", request);
      return opening === undefined ? undefined : replyOf(opening);
    },
    ingest: async (request) => (await call("ingest", request)) !== undefined,
    async settle(request) {
      await call("settle", request);
    },
    memory: async (request) =>
      checked(memorySchema.optional(), await call("memory", request), "memory"),
    search: async (request) =>
      checked(resultsSchema.optional(), await call("search", request), "search result")?.results,
    async closeUser(request) {
      await call("closeUser", request);
    },
    async dispose() {
      await child?.stop();
    },
  };
}
