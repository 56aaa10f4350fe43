import { type AssessmentDefinition, lookUp } from "../assessment/define.js";
import { parseInput, SchemaError } from "../input/problems.js";
import type { ScenarioSources } from "../kind.js";
import { tutoringFileSchema } from "./scenario.js";

/** A tutoring test with its topic and students looked up. */
export interface TutoringDefinition
  extends Pick<AssessmentDefinition, "name" | "turns" | "topic" | "students"> {
  kind: "tutoring";
}

export async function defineTutoring(
  input: unknown,
  sources: ScenarioSources,
): Promise<TutoringDefinition> {
  const file = parseInput(tutoringFileSchema, input, "scenario");
  const found = await lookUp(file, sources);
  if (found.students.every(({ knowledge }) => knowledge === "full" || knowledge === 1)) {
    const message =
      "every student knows the whole topic, so there is nothing to teach. Add one who knows less, such as weak-student.";
    throw new SchemaError("scenario", [{ path: ["students"], message }]);
  }
  return { ...file, ...found };
}
