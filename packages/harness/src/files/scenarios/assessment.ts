import { existsSync } from "node:fs";
import { builtInStudents } from "@doubleblind/agents";
import {
  type AssessmentFile,
  assessmentFileSchema,
  type Problem,
  parseInput,
  SchemaError,
  type Student,
  studentSchema,
  suggest,
} from "@doubleblind/core";
import { gather, shown } from "../file-error.js";
import { readKind } from "../kinds.js";
import { DATA_FILE, resolveFrom } from "../paths.js";
import { loadTopic } from "./topic.js";

/** An assessment test with its topic and students looked up. */
export interface AssessmentDefinition {
  kind: "assessment";
  name: string;
  /** The most messages that a student may send. */
  turns: number;
  /** The topic, or how to generate it once the run's seed is known. */
  topic: Exclude<AssessmentFile["topic"], string>;
  students: Student[];
}

export async function loadStudent(path: string): Promise<Student> {
  const file = await readKind(path, "student");
  return file.parse(studentSchema, (input) => parseInput(studentSchema, input, "student"));
}

const isPath = (name: string): boolean => DATA_FILE.test(name) || /[/\\]/.test(name);

function referenceProblems({ topic, students }: AssessmentFile, directory: string): Problem[] {
  const missing = (written: string, path: PropertyKey[]): Problem[] => {
    const file = resolveFrom(directory, written);
    const message = `there is no file ${shown(file)}. A path starts from the file that holds it.`;
    return existsSync(file) ? [] : [{ path, message }];
  };
  const ids = ["all", ...builtInStudents.map(({ id }) => id)];
  return [
    ...(typeof topic === "string" ? missing(topic, ["topic"]) : []),
    ...(students.length === 0 ? [{ path: ["students"], message: "must name a student" }] : []),
    ...students.flatMap((name, index) => {
      const path = ["students", index];
      if (typeof name !== "string" || ids.includes(name)) return [];
      if (isPath(name)) return missing(name, path);
      return [{ path, message: `unknown student "${name}".${suggest(name, ids)}` }];
    }),
  ];
}

async function studentsFor(entry: string | Student, directory: string): Promise<Student[]> {
  if (typeof entry !== "string") return [entry];
  if (isPath(entry)) return [await loadStudent(resolveFrom(directory, entry))];
  return builtInStudents.filter(({ id }) => entry === "all" || id === entry);
}

function repeatProblems(groups: readonly Student[][]): Problem[] {
  const seen = new Set<string>();
  return groups.flatMap((group, index) =>
    group.flatMap(({ id }) => {
      const message = `the student "${id}" is listed twice. Remove one, or give it another id.`;
      const repeated = seen.has(id);
      seen.add(id);
      return repeated ? [{ path: ["students", index], message }] : [];
    }),
  );
}

/** Checks an assessment, and reads the files that it names from `directory`. */
export async function defineAssessment(
  input: unknown,
  directory: string,
): Promise<AssessmentDefinition> {
  const file = parseInput(assessmentFileSchema, input, "scenario");
  const refuse = (problems: Problem[]): void => {
    if (problems.length > 0) throw new SchemaError("scenario", problems);
  };
  refuse(referenceProblems(file, directory));
  const topic =
    typeof file.topic === "string"
      ? await loadTopic(resolveFrom(directory, file.topic))
      : file.topic;
  const groups = await gather(file.students.map((entry) => () => studentsFor(entry, directory)));
  refuse(repeatProblems(groups));
  return { ...file, topic, students: groups.flat() };
}
