import { InputError } from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import type { LabelledCase } from "@doubleblind/scorers";
import { labelledCaseSchema } from "@doubleblind/scorers/internal";
import { fileError } from "./file-error.js";
import { readText } from "./text/read-text.js";

const MOST_BYTES = 256 * 1024 * 1024;

/** Reads labelled cases from a file of JSON Lines. */
export async function loadCases(path: string): Promise<LabelledCase[]> {
  const lines = (await readText(path, { maxBytes: MOST_BYTES })).split("\n");
  const cases = lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return parseInput(labelledCaseSchema, JSON.parse(line), "case");
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof InputError)) throw error;
      const cause = `${error.message.replace(/\.?$/, ".")} Each line is one case, as \`doubleblind labels --cases\` writes it.`;
      throw fileError(path, cause, { line: index + 1, column: 1 });
    }
  });
  if (cases.length === 0) throw fileError(path, "has no cases.");
  return cases;
}
