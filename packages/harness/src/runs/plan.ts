import { enrol } from "@doubleblind/agents";
import { deriveSeed, InputError, type Scenario, type ScenarioPlan } from "@doubleblind/core";
import type { AssessmentDefinition, ScenarioDefinition } from "../files/index.js";
import type { PlanOptions } from "./options.js";

export const DEFAULT_SEED = 1;

/** A conversation's seed depends on no other scenario, so runs of different suites still pair up. */
export const conversationSeed = (
  seed: number,
  scenario: string,
  trial: number,
  student = "",
): number => deriveSeed(seed, scenario, trial, student);

async function freezeAssessment(
  { name, turns, topic: given, students }: AssessmentDefinition,
  seed: number,
  trial: number,
): Promise<Scenario> {
  let topic = given;
  if ("generate" in topic) {
    const { fresh, seed: first = seed, ...options } = topic.generate;
    const { generateTopic } = await import("@doubleblind/topics");
    topic = generateTopic({
      ...options,
      seed: fresh && trial > 1 ? deriveSeed(first, trial) : first,
    });
  }
  const frozen = topic;
  return {
    kind: "assessment",
    name,
    turns,
    topic: frozen,
    students: students.map((student) => enrol(student, frozen)),
  };
}

const isFreshEachTrial = (definition: ScenarioDefinition): boolean =>
  definition.kind === "assessment" &&
  "generate" in definition.topic &&
  !!definition.topic.generate.fresh;

function checkOptions({ trials = 1, shard }: PlanOptions): void {
  if (!Number.isInteger(trials) || trials < 1)
    throw new InputError("Trials must be a whole number from 1.");
  if (shard && !(Number.isInteger(shard.index) && shard.index >= 1 && shard.index <= shard.count)) {
    throw new InputError(
      `There is no shard ${shard.index} of ${shard.count}. Shards count from 1.`,
    );
  }
}

/** Resolves scenarios and numbers their conversations. The same input gives the same plan anywhere. */
export async function planRun(
  definitions: readonly ScenarioDefinition[],
  options: PlanOptions,
): Promise<ScenarioPlan[]> {
  checkOptions(options);
  const { trials = 1, seed = DEFAULT_SEED } = options;
  const plan: ScenarioPlan[] = [];
  let number = 0;

  for (const definition of definitions) {
    let entry: ScenarioPlan | undefined;
    for (let trial = 1; trial <= trials; trial++) {
      if (!entry || isFreshEachTrial(definition)) {
        const scenario =
          definition.kind === "memory"
            ? definition
            : await freezeAssessment(definition, seed, trial);
        entry = { scenario, conversations: [] };
        plan.push(entry);
      }
      const sitters =
        definition.kind === "memory" ? [undefined] : definition.students.map(({ id }) => id);
      for (const student of sitters) {
        const own = conversationSeed(seed, definition.name, trial, student);
        entry.conversations.push({ number: ++number, trial, seed: own, student });
      }
    }
  }
  return plan;
}
