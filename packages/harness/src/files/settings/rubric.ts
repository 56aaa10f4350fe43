import { parse } from "node:path";
import { type Check, parseRubric, type Rubric, rubricSchema } from "@doubleblind/scorers";
import { z } from "zod";
import { readKind } from "../kinds.js";

/** What a rubric may refer to. */
export interface RubricOptions {
  /** Custom checks, beside the built-in ones. */
  checks?: readonly Check[];
}

/** The options of custom checks, so that their values are typed as each check expects. */
function optionsOf(checks: readonly Check[] = []): z.ZodType {
  const shape = Object.fromEntries(checks.map(({ id, options }) => [id, z.object(options)]));
  return z.object({ checks: z.object(shape) });
}

/** Reads a rubric file. Without a `name`, it takes the file's. */
export async function loadRubric(path: string, { checks }: RubricOptions = {}): Promise<Rubric> {
  const name = parse(path).name.replace(/\.rubric$/, "");
  const file = await readKind(path, "rubric");
  return file.parse(z.union([rubricSchema, optionsOf(checks)]), (input) => {
    const isMapping = input instanceof Object && !Array.isArray(input);
    return parseRubric(isMapping ? { name, ...input } : input, { checks });
  });
}
