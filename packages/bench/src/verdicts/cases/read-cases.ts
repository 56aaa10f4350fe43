import { join } from "node:path";
import type { z } from "zod";
import { readJsonLines } from "../json-lines.js";
import type { Labelled } from "../labelled.js";
import type { Trial } from "../trial.js";
import { personaDraftCase, personaTrial, studentDraftCase, studentTrial } from "./drafts.js";
import { examinerCase, examinerTrial } from "./examiner.js";
import { type Material, readMaterial } from "./material.js";
import { memoryCase, memoryTrial } from "./memory.js";

/** The cases in a folder: `material.json`, and a JSON Lines file for each set. */
export function readCases(folder: string): Labelled[] {
  const material = readMaterial(join(folder, "material.json"));
  const read = <Row extends { check: string; good: boolean }>(
    file: string,
    group: string,
    schema: z.ZodType<Row>,
    trialOf: (row: Row, material: Material) => Trial,
  ): Labelled[] =>
    readJsonLines(join(folder, `${file}.jsonl`), schema).map((row) => ({
      groups: [group, `${group}: ${row.check}`],
      good: row.good,
      trials: [trialOf(row, material)],
    }));
  return [
    ...read("memory", "memory", memoryCase, memoryTrial),
    ...read("examiner", "examiner", examinerCase, examinerTrial),
    ...read("persona", "guards", personaDraftCase, personaTrial),
    ...read("student", "guards", studentDraftCase, studentTrial),
  ];
}
