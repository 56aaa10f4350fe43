import { type Memory, type MemoryScenario, memoryAt } from "@doubleblind/core";
import { type Attempt, agendaAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { FORGOT, type Recovery } from "../kind.js";

function memoryWasLost(
  { memory: history, turns, observed, inFlight }: Attempt,
  now: Memory,
): boolean {
  // With no snapshot of the last turn, an empty memory cannot be told from a wiped one.
  if (now.facts.length === 0 && observed < turns.length) return true;

  const held = new Set(now.facts.map(({ value }) => value));
  const logged = history ? memoryAt(history).facts : [];
  const missing = logged.filter(({ value }) => !held.has(value)).length;
  // A message that we have not seen the effect of may rightly have replaced a few values.
  const unseen = observed < turns.length || inFlight !== undefined;
  return missing > (unseen ? logged.length / 2 : 0);
}

type Resume = Attempt["resumes"][number];

/** Nothing from before the stop is recalled after it, by a target that may otherwise be able to recall. */
function recallsNothingFrom(scenario: MemoryScenario, attempt: Attempt, stop: Resume): boolean {
  const lastTold = new Map<string, { value: string; turn: number }>();
  for (const { number: turn } of attempt.turns) {
    const { facts, rementions } = agendaAt(scenario, turn);
    for (const { key, value } of [...facts, ...rementions]) lastTold.set(key, { value, turn });
  }

  const answers = attempt.probes.flatMap(({ kind, subject, reply }, index) => {
    const told = kind === "recall" && lastTold.get(subject);
    if (!told) return [];
    const spansStop = told.turn <= stop.turns && index >= stop.probes;
    return [{ spansStop, right: mentionsValue(reply, [told.value]).matched }];
  });
  const allWrong = (spansStop: boolean): boolean => {
    const group = answers.filter((answer) => answer.spansStop === spansStop);
    return group.length > 0 && !group.some(({ right }) => right);
  };
  return allWrong(true) && !allWrong(false);
}

export const recovery: Recovery<MemoryScenario> = {
  onMemory: ({ attempt }, memory) => (memoryWasLost(attempt, memory) ? FORGOT : undefined),
  onFinish({ plan, attempt }) {
    // A target that shows its memory was looked at when the run resumed.
    if (attempt.memory) return undefined;
    const forgot = attempt.resumes.some((stop) => recallsNothingFrom(plan.scenario, attempt, stop));
    return forgot ? FORGOT : undefined;
  },
};
