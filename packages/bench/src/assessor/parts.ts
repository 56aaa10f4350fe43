import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { isHeldOut } from "../matchers/measure.js";
import { readJsonLines } from "../verdicts/json-lines.js";
import { overlaps } from "../verdicts/real/baselines.js";
import { studentRow } from "../verdicts/real/students.js";
import { DEVELOPMENT } from "./development.js";
import { HELD_OUT } from "./held-out.js";
import { inTurn, type Row, rowsOf } from "./measure.js";

/** One side of a set's split. */
export interface Part {
  name: string;
  heldOut: boolean;
  rows: Row[];
}

export const ownParts = (): Part[] => [
  { name: "held-out", heldOut: true, rows: rowsOf(HELD_OUT) },
  { name: "development", heldOut: false, rows: rowsOf(DEVELOPMENT) },
];

function rowOf({ question, references, answer, good }: z.infer<typeof studentRow>): Row {
  const criteria = references.map((reference, at) => ({
    id: at === 0 ? "explanation" : `explanation-${at + 1}`,
    description: "Answers the question",
    reference,
  }));
  return {
    topic: {
      title: "Science",
      prompt: "Answer the question.",
      portions: [{ id: "p", question, criteria }],
    },
    portion: "p",
    criteria: criteria.map(({ id }) => id),
    answer,
    right: good,
    baseline: references.some((reference) => overlaps(answer, reference)),
  };
}

/** Each `students_*` file of a folder. Held out are the rows of its second half, on half of the questions. */
export function realParts(folder: string): Part[] {
  return readdirSync(folder)
    .filter((file) => file.startsWith("students_"))
    .flatMap((file) => {
      const all = readJsonLines(join(folder, file), studentRow);
      const isKeptBack = (question: string, at: number): boolean =>
        at * 2 >= all.length && isHeldOut(question);
      return [true, false].map((heldOut) => ({
        name: `${file.replace(/^students_|\..*/g, "")}: ${heldOut ? "held-out" : "development"}`,
        heldOut,
        rows: inTurn(all.filter((row, at) => isKeptBack(row.question, at) === heldOut).map(rowOf)),
      }));
    });
}
