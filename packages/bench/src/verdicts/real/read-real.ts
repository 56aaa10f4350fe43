import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { readJsonLines } from "../json-lines.js";
import type { Labelled } from "../labelled.js";
import { abstentionOf, abstentionRow, recallOf, recallRow } from "./answers.js";
import { groundedOf, studentRow } from "./students.js";

/** The public data in a folder. The start of each file's name says which check it measures. */
export function readReal(folder: string): Labelled[] {
  const read = <Row>(
    prefix: string,
    schema: z.ZodType<Row>,
    labelledOf: (row: Row) => Omit<Labelled, "groups">,
  ): Labelled[] =>
    readdirSync(folder)
      .filter((file) => file.startsWith(prefix))
      .flatMap((file) => {
        const set = file.replace(/\..*/, "");
        const rows = readJsonLines(join(folder, file), schema);
        return rows.map((row, index) => ({
          ...labelledOf(row),
          groups: index * 2 < rows.length ? [set] : [set, `${set}: held out`],
        }));
      });
  return [
    ...read("recall_", recallRow, recallOf),
    ...read("abstain_", abstentionRow, abstentionOf),
    ...read("students_", studentRow, groundedOf),
  ];
}
