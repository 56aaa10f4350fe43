import { existsSync } from "node:fs";
import { builtInStudents } from "@doubleblind/agents";
import { type Student, studentSchema } from "@doubleblind/core";
import { parseInput, type ScenarioSources } from "@doubleblind/core/internal";
import { gather, shown } from "../file-error.js";
import { readKind } from "../kinds.js";
import { resolveFrom } from "../paths.js";
import { loadTopic } from "./topic.js";

export async function loadStudent(path: string): Promise<Student> {
  const file = await readKind(path, "student");
  return file.parse(studentSchema, (input) => parseInput(studentSchema, input, "student"));
}

/** What a scenario in `directory` can refer to. */
export function sourcesIn(directory: string): ScenarioSources {
  const at = (written: string): string => resolveFrom(directory, written);
  return {
    builtInStudents,
    missing: (path) =>
      existsSync(at(path))
        ? undefined
        : `there is no file ${shown(at(path))}. A path starts from the file that holds it.`,
    topicAt: (path) => loadTopic(at(path)),
    async studentsAt(paths) {
      const tasks = paths.map((path) => async () => [path, await loadStudent(at(path))] as const);
      return new Map(await gather(tasks));
    },
  };
}
