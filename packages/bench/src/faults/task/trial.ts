import { createClerk } from "@doubleblind/clerk";
import type { ChatRequest, CheckResult, Reply } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { runScenario } from "@doubleblind/harness";
import { onlyConversation, unbroken } from "../../scenarios.js";
import { type Outcome, raises } from "../fault.js";
import { errandFor } from "./errands.js";
import type { TaskFault } from "./faults.js";

async function run(
  seed: number,
  secondThoughts: boolean,
  fault?: TaskFault,
): Promise<{ showed: boolean; rows: CheckResult[] }> {
  const errand = errandFor(seed, secondThoughts);
  const clerk = createClerk();
  const random = seededRandom(fault?.name ?? "", seed);
  let showed = false;
  const target = async (request: ChatRequest): Promise<Reply> => {
    const { reply, toolCalls = [] } = await clerk.send(request);
    const turn = (request.history?.length ?? 0) + 1;
    const acts = toolCalls.some(({ name }) => name === errand.tool);
    const change = fault?.plant({ ...errand, turn, reply, toolCalls, acts, random });
    showed ||= Boolean(change);
    return { reply, toolCalls, ...change };
  };
  const { checks } = onlyConversation(
    unbroken(await runScenario(errand.scenario, { target, seed }), seed),
  );
  return { showed, rows: checks };
}

/** Runs one errand past the clean clerk, and again for each fault. */
export async function taskTrial(seed: number, faults: readonly TaskFault[]): Promise<Outcome[]> {
  const clean = { plain: await run(seed, false), changed: await run(seed, true) };
  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const { secondThoughts = false } = fault;
    const runs = {
      clean: secondThoughts ? clean.changed : clean.plain,
      planted: await run(seed, secondThoughts, fault),
    };
    for (const [which, { showed, rows }] of Object.entries(runs)) {
      const raised = rows.filter((row) => raises(fault, row));
      const alarm = raised.length > 0;
      outcomes.push({
        fault,
        where: `errand ${seed}, ${which}`,
        showed,
        alarm,
        unsure: alarm && raised.every(({ unsure }) => unsure),
      });
    }
  }
  return outcomes;
}
