import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@doubleblind/core";
import { z } from "zod";
import { type Figures, figuresOf } from "./confusion.js";
import { DATA_SETS, type DataSet, type Judged } from "./data-sets.js";

export interface Measurement {
  set: Pick<DataSet, "name" | "metric">;
  baseline: Figures;
  /** The part whose errors may be read while working on the rules. */
  development: Figures;
  /** The part whose errors may not. */
  heldOut: Figures;
  whole: Figures;
  /** The whole file, counting only certain matches. */
  certain: Figures;
}

export function isHeldOut(group: string): boolean {
  return createHash("sha256").update(group).digest().readUInt8(0) % 2 === 1;
}

function judgeFile(path: string, set: DataSet): Judged[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line, i) => {
      if (line.trim() === "") return [];
      try {
        return [set.row.parse(JSON.parse(line))];
      } catch (error) {
        if (error instanceof SyntaxError) throw new InputError(`${path}:${i + 1}: not JSON.`);
        if (!(error instanceof z.ZodError)) throw error;
        throw new InputError(`${path}:${i + 1}: ${z.prettifyError(error)}`);
      }
    });
}

export function measureParts(
  set: Measurement["set"],
  development: readonly Judged[],
  heldOut: readonly Judged[],
): Measurement {
  const score = (part: readonly Judged[], by: "baseline" | "matched" | "certain"): Figures =>
    figuresOf(part.map((row) => ({ label: row.label, predicted: row[by] })));
  const rows = [...development, ...heldOut];
  return {
    set,
    baseline: score(rows, "baseline"),
    development: score(development, "matched"),
    heldOut: score(heldOut, "matched"),
    whole: score(rows, "matched"),
    certain: score(rows, "certain"),
  };
}

/** Measures the matchers on each known file in `folder`, or in its `labelled` folder. */
export function measure(folder: string): Measurement[] {
  const measurements = DATA_SETS.flatMap((set) => {
    const path = [join(folder, set.file), join(folder, "labelled", set.file)].find(existsSync);
    if (!path) return [];
    const rows = judgeFile(path, set);
    const development = rows.filter(({ group }) => !isHeldOut(group));
    return measureParts(
      set,
      development,
      rows.filter(({ group }) => isHeldOut(group)),
    );
  });
  if (measurements.length > 0) return measurements;
  const files = DATA_SETS.map(({ file }) => file).join(", ");
  throw new InputError(`No labelled data in ${folder}. Name a folder with any of: ${files}.`);
}
