import { existsSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { readJsonLines } from "../json-lines.js";
import type { Labelled } from "../labelled.js";
import type { Trial } from "../trial.js";
import { personaDraftCase, personaTrial, studentDraftCase, studentTrial } from "./drafts.js";
import { examinerCase, examinerTrial } from "./examiner.js";
import { feedbackCase, feedbackTrial } from "./feedback.js";
import { type Material, readMaterial } from "./material.js";
import { memoryCase, memoryTrial } from "./memory.js";
import { overTimeCase, overTimeTrial } from "./over-time.js";
import { questionCase, questionTrial } from "./questions.js";
import { readTaskCases } from "./task.js";
import { tutoringCase, tutoringTrial } from "./tutoring.js";

/** The cases in a folder: a JSON Lines file for each set, and any `material.json` that they name. */
export function readCases(folder: string): Labelled[] {
  const material = readMaterial(join(folder, "material.json"));
  const read = <Row extends { check: string; good: boolean }>(
    file: string,
    group: string,
    schema: z.ZodType<Row>,
    trialOf: (row: Row, material: Material) => Trial,
  ): Labelled[] => {
    const path = join(folder, `${file}.jsonl`);
    return (existsSync(path) ? readJsonLines(path, schema) : []).map((row) => ({
      groups: [group, `${group}: ${row.check}`],
      good: row.good,
      trials: [trialOf(row, material)],
    }));
  };
  return [
    ...read("memory", "memory", memoryCase, memoryTrial),
    ...read("over-time", "over time", overTimeCase, overTimeTrial),
    ...read("examiner", "examiner", examinerCase, examinerTrial),
    ...read("feedback", "feedback", feedbackCase, feedbackTrial),
    ...read("persona", "guards", personaDraftCase, personaTrial),
    ...read("student", "guards", studentDraftCase, studentTrial),
    ...read("question", "openings", questionCase, questionTrial),
    ...readTaskCases(folder),
    ...read("tutoring", "tutoring", tutoringCase, tutoringTrial),
  ];
}
