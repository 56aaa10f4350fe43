import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, type Prices } from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import type { z } from "zod";
import { REFERENCES } from "../../connect/references.js";
import { readKind } from "../kinds.js";
import { resolveFrom } from "../paths.js";
import { configSchema } from "./config-schema.js";
import { loadPrices } from "./prices.js";

/** A project's usual flags, with every path made absolute. */
export interface Config extends Omit<z.infer<typeof configSchema>, "kind" | "prices"> {
  /** Prices for a million tokens, by model name. */
  prices?: Prices;
}

export const CONFIG_NAMES = ["doubleblind.yaml", "doubleblind.yml", "doubleblind.json"];

const NO_PATH = {
  // A host and port is a URL that lacks its scheme, which whoever opens the target explains.
  target: /^([a-z][\w+.-]+:\/\/|[\w.-]+:\d+)/i,
  log: /^(:memory:$|[a-z][\w+.-]+:\/\/)/i,
};

/** The name of the working folder's config file, if it has one. */
export function findConfig(): string | undefined {
  const found = CONFIG_NAMES.filter((name) => existsSync(name));
  if (found.length <= 1) return found[0];
  throw new InputError(`${found.join(" and ")} are both here. Keep one, or name one.`);
}

/** Reads a config file: by default the working folder's, or nothing if it has none. */
export async function loadConfig(path: string | undefined = findConfig()): Promise<Config> {
  if (path === undefined) return {};
  const file = await readKind(path, "config");
  if (file.isEmpty) return {};
  const {
    kind: _,
    prices,
    ...rest
  } = await file.parse(configSchema, (input) => parseInput(configSchema, input, "config"));

  const config: Config = rest;
  const resolved = (written: string): string => resolveFrom(dirname(path), written);
  for (const key of ["rubric", "checks"] as const) {
    if (config[key]) config[key] = resolved(config[key]);
  }
  const { target, log } = config;
  if (target && !REFERENCES.has(target) && !NO_PATH.target.test(target))
    config.target = resolved(target);
  if (log && !NO_PATH.log.test(log)) config.log = resolved(log);
  // What is no folder beside the file is a name on the hub.
  if (typeof config.reader === "string" && existsSync(resolved(config.reader)))
    config.reader = resolved(config.reader);
  if (config.scenarios) config.scenarios = config.scenarios.map(resolved);
  if (config.out) config.out = config.out.map((out) => (out === "-" ? out : resolved(out)));
  if (prices)
    config.prices = typeof prices === "string" ? await loadPrices(resolved(prices)) : prices;
  return config;
}
