import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  InputError,
  type MemoryScenario,
  parseMemoryScenario,
  parseTopic,
  type Topic,
} from "@doubleblind/core";
import { z } from "zod";

export const OWN_CASES = fileURLToPath(new URL("../../../cases", import.meta.url));

/** The lives and topics that the rows name. */
export interface Material {
  life(name: string): MemoryScenario;
  topic(name: string): Topic;
}

const byName = z.record(z.string(), z.unknown());

export function readMaterial(file: string): Material {
  const { lives, topics } = existsSync(file)
    ? z.object({ lives: byName, topics: byName }).parse(JSON.parse(readFileSync(file, "utf8")))
    : { lives: {}, topics: {} };
  const named = (all: z.infer<typeof byName>, name: string): unknown => {
    if (Object.hasOwn(all, name)) return all[name];
    throw new InputError(`${file} has no life or topic "${name}".`);
  };
  return {
    life: (name) => parseMemoryScenario(named(lives, name)),
    topic: (name) => parseTopic(named(topics, name)),
  };
}
