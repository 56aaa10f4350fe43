import { simulationOf, type TrialContext } from "@doubleblind/agents/internal";
import { type EnrolledStudent, InputError, type ScenarioPlan } from "@doubleblind/core";
import { deriveSeed, type ScenarioDefinition, studentsOf } from "@doubleblind/core/internal";
import type { PlanOptions } from "./options.js";

export const DEFAULT_SEED = 1;

/**
 * A conversation's seed depends on no other scenario, so runs of different suites still pair up. A
 * twin has its original's, so that the two draw the same wording.
 */
export const conversationSeed = (
  seed: number,
  scenario: string,
  trial: number,
  student?: EnrolledStudent,
): number => deriveSeed(seed, scenario, trial, student?.twin?.of ?? student?.id ?? "");

export const generateTopic: TrialContext["generateTopic"] = async (options) =>
  (await import("@doubleblind/topics")).generateTopic(options);

function checkOptions({ trials = 1, shard }: PlanOptions): void {
  if (!Number.isInteger(trials) || trials < 1)
    throw new InputError("Trials must be a whole number from 1.");
  if (shard && !(Number.isInteger(shard.index) && shard.index >= 1 && shard.index <= shard.count)) {
    throw new InputError(
      `There is no shard ${shard.index} of ${shard.count}. Shards count from 1.`,
    );
  }
}

/** A plan is held whole, in memory and in one append. docs/files.md states both. */
const MOST_CONVERSATIONS = 1_000_000;
const MOST_VARYING_TRIALS = 20_000;

function refuseOver(limit: number, count: number, what: string): void {
  if (count <= limit) return;
  const [asked, most] = [count, limit].map((n) => n.toLocaleString("en"));
  throw new InputError(
    `This run would have at least ${asked} ${what}, and the limit is ${most}. Ask for fewer trials, or make several runs with different seeds.`,
  );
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
    const simulation = simulationOf(definition);
    let entry: ScenarioPlan | undefined;
    for (let trial = 1; trial <= trials; trial++) {
      if (!entry || simulation.variesByTrial?.(definition)) {
        const frozen = await simulation.plan(definition, { seed, trial, generateTopic });
        entry = { ...frozen, conversations: [] };
        plan.push(entry);
      }
      const students = studentsOf(entry.scenario);
      if (trial === 1) {
        const total = number + trials * Math.max(1, students.length);
        refuseOver(MOST_CONVERSATIONS, total, "conversations");
        if (simulation.variesByTrial?.(definition))
          refuseOver(MOST_VARYING_TRIALS, trials, "generated topics");
      }
      for (const student of students.length > 0 ? students : [undefined]) {
        const own = conversationSeed(seed, definition.name, trial, student);
        entry.conversations.push({ number: ++number, trial, seed: own, student: student?.id });
      }
    }
  }
  return plan;
}
