import type { Embedder, Model, RunSettings } from "@doubleblind/core";
import { createLimiter, type Limiter, openEmbedder, openModel } from "@doubleblind/models";
import { publicUrl } from "./public-url.js";
import type { ReaderChoice } from "./reader.js";

/** A model on an OpenAI-compatible endpoint. */
export interface Endpoint {
  name: string;
  /** Defaults to `OPENAI_BASE_URL`, and then to OpenAI. */
  baseUrl?: string;
  /** Defaults to `OPENAI_API_KEY`. */
  apiKey?: string;
}

/** A model's name, an endpoint, or a model of your own. */
export type ModelSource = string | Endpoint | Model;

/** Which models to use. None is called unless it is named here. */
export interface ModelChoices extends ReaderChoice {
  /** Voices the director, the persona and the students. */
  model?: ModelSource;
  /** One role each. `target` and `embedding` are for a reference system. */
  models?: {
    director?: ModelSource;
    persona?: ModelSource;
    judge?: ModelSource;
    target?: ModelSource;
    embedding?: string | Endpoint;
  };
  /** The deadline of each call to a model or the target. */
  timeoutMs?: number;
  /** The most requests a minute to each model endpoint, and to the target. */
  rateLimit?: number;
  targetRateLimit?: number;
  /** Makes the limiter for an endpoint, if other processes share its limit. */
  limiterFor?: (endpoint: string, requestsPerMinute: number | undefined) => Limiter;
  /** Defaults to `process.env`. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** What a model is used for. */
export type ModelRole = keyof NonNullable<ModelChoices["models"]>;

/** Models that are ready to be called, and what the log may say of them. */
export interface OpenModels {
  director?: Model;
  persona?: Model;
  judge?: Model;
  target?: Model;
  embedder?: Embedder;
  described: RunSettings["models"];
  secrets: string[];
}

export function limiterOf(
  options: ModelChoices,
  endpoint: string,
  requestsPerMinute?: number,
): Limiter {
  return options.limiterFor?.(endpoint, requestsPerMinute) ?? createLimiter({ requestsPerMinute });
}

/** Opens the models that are named. Nothing is called. */
export function openModels(options: ModelChoices): OpenModels {
  const { model, models = {}, env = process.env, timeoutMs } = options;
  const described: RunSettings["models"] = {};
  const secrets: string[] = [];
  const limiters = new Map<string, Limiter>();

  const settingsFor = (
    role: string,
    option: string | Endpoint,
  ): Parameters<typeof openModel>[0] => {
    const given = typeof option === "string" ? { name: option } : option;
    const baseUrl = given.baseUrl ?? (env.OPENAI_BASE_URL || undefined);
    const apiKey = given.apiKey ?? (env.OPENAI_API_KEY || undefined);
    const shown = baseUrl === undefined ? undefined : publicUrl(baseUrl);
    described[role] = { name: given.name, baseUrl: shown?.url };
    secrets.push(...(shown?.secrets ?? []), ...(apiKey ? [apiKey] : []));

    const endpoint = shown?.url ?? "openai";
    const limiter = limiters.get(endpoint) ?? limiterOf(options, endpoint, options.rateLimit);
    limiters.set(endpoint, limiter);
    return { name: given.name, baseUrl, apiKey, timeoutMs, limiter };
  };
  const open = (role: string, option: ModelSource | undefined): Model | undefined => {
    if (option === undefined) return undefined;
    if (typeof option === "string" || !("complete" in option))
      return openModel(settingsFor(role, option));
    described[role] = { name: option.name };
    return option;
  };

  return {
    director: open("director", models.director ?? model),
    persona: open("persona", models.persona ?? model),
    judge: open("judge", models.judge),
    target: open("target", models.target),
    embedder: models.embedding
      ? openEmbedder(settingsFor("embedding", models.embedding))
      : undefined,
    described,
    secrets,
  };
}
