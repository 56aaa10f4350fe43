import { parse } from "node:path";
import { type Check, parseRubric, type Rubric, rubricSchema } from "@doubleblind/scorers";
import { readKind } from "./kinds.js";

/** What a rubric may refer to. */
export interface RubricOptions {
  /** Custom checks, beside the built-in ones. */
  checks?: readonly Check[];
}

/** Reads a rubric file. Without a `name`, it takes the file's. */
export async function loadRubric(path: string, { checks }: RubricOptions = {}): Promise<Rubric> {
  const name = parse(path).name.replace(/\.rubric$/, "");
  return (await readKind(path, "rubric")).parse(rubricSchema, (input) => {
    const isMapping = input instanceof Object && !Array.isArray(input);
    return parseRubric(isMapping ? { name, ...input } : input, { checks });
  });
}
