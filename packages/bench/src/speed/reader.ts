import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { OWN_CASES } from "../verdicts/cases/material.js";
import { readJsonLines } from "../verdicts/json-lines.js";
import type { Row } from "./figure.js";
import { measure, program } from "./process.js";

const claimed = z.object({ reply: z.string(), claim: z.string().optional() });
const CLAIM = "The user has something coming up.";

export const reader: Row = async ({ folder, reader: model }) => {
  if (!model) return [];
  const questions = readJsonLines(join(OWN_CASES, "over-time.jsonl"), claimed).map(
    ({ reply, claim = CLAIM }) => ({ text: reply, claim }),
  );
  const file = join(folder, "questions.json");
  await writeFile(file, JSON.stringify(questions));
  const { output, peak } = await measure([program("ask-reader.js"), model, file], folder);
  return [
    {
      work: "the reader: questions",
      unit: "a second",
      measured: questions.length / Number(output),
    },
    { work: "the reader: peak memory", unit: "MiB", measured: peak },
  ];
};
