import { type Problem, parseInput, SchemaError, suggest } from "../input/problems.js";
import type { ScenarioSources } from "../kind.js";
import type { Grading } from "./scale.js";
import { cutoffProblems, expectProblems } from "./scale-rules.js";
import { type AssessmentFile, assessmentFileSchema } from "./scenario.js";
import type { Student, Variant } from "./student.js";
import { twinProblems } from "./twins.js";

/** An assessment test with its topic and students looked up. */
export interface AssessmentDefinition extends Grading {
  kind: "assessment";
  name: string;
  /** The most messages that a student may send. */
  turns: number;
  /** The topic, or how to generate it once the run's seed is known. */
  topic: Exclude<AssessmentFile["topic"], string>;
  students: Student[];
  variants?: Variant[];
}

type References = Pick<AssessmentFile, "topic" | "students">;

const isPath = (entry: string | Student): entry is string =>
  typeof entry === "string" && /\.(ya?ml|json)$|[/\\]/i.test(entry);

function referenceProblems({ topic, students }: References, sources: ScenarioSources): Problem[] {
  const missing = (written: string, path: PropertyKey[]): Problem[] => {
    const message = sources.missing(written);
    return message ? [{ path, message }] : [];
  };
  const ids = ["all", ...sources.builtInStudents.map(({ id }) => id)];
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

function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new SchemaError("scenario", problems);
}

/** Looks up the topic and the students that a scenario names. */
export async function lookUp(
  file: References & Grading,
  sources: ScenarioSources,
): Promise<Pick<AssessmentDefinition, keyof References>> {
  refuse(referenceProblems(file, sources));
  const topic = typeof file.topic === "string" ? await sources.topicAt(file.topic) : file.topic;
  const loaded = await sources.studentsAt(file.students.filter(isPath));
  // The built-in students name their grades on the default scale. On another, the scale says.
  const builtIn = sources.builtInStudents.map((one) => (file.scale ? { ...one, expect: [] } : one));
  const groups = file.students.map((entry) => {
    const own = typeof entry === "string" ? loaded.get(entry) : entry;
    return own ? [own] : builtIn.filter(({ id }) => entry === "all" || id === entry);
  });
  refuse([...repeatProblems(groups), ...expectProblems(groups, file)]);
  return { topic, students: groups.flat() };
}

export async function defineAssessment(
  input: unknown,
  sources: ScenarioSources,
): Promise<AssessmentDefinition> {
  const file = parseInput(assessmentFileSchema, input, "scenario");
  const found = await lookUp(file, sources);
  refuse([...cutoffProblems(file), ...twinProblems(found.students, file.variants)]);
  return { ...file, ...found };
}
