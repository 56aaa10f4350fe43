import {
  type Attempt,
  agendaAt,
  type ConversationState,
  memoryAt,
  type Turn,
} from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { readMemory } from "./observe.js";

// What happens to a target while we are down is not its failure. Each function here gives a reason
// to start again as a fresh user, or nothing when the attempt is still a fair test.

const FORGOT = "The target lost its memory while the run was stopped.";

async function memoryWasLost(journal: Journal, gateway: Gateway): Promise<boolean> {
  const { memory: history, turns, observed } = journal.attempt;
  if (journal.state.plan.scenario.kind !== "memory" || turns.length === 0) return false;
  const now = await readMemory(journal, gateway);
  if (!now) return false;
  // With no snapshot of the last turn, an empty memory cannot be told from a wiped one.
  if (now.facts.length === 0 && observed < turns.length) return true;

  const held = new Set(now.facts.map(({ value }) => value));
  const logged = history ? memoryAt(history).facts : [];
  const missing = logged.filter(({ value }) => !held.has(value)).length;
  // A message that we have not seen the effect of may rightly have replaced a few values.
  const unseen = observed < turns.length || journal.attempt.inFlight !== undefined;
  return missing > (unseen ? logged.length / 2 : 0);
}

/** Asked when a conversation is picked up again. */
export async function reasonToRestart(
  journal: Journal,
  gateway: Gateway,
): Promise<string | undefined> {
  const { attempt, state } = journal;
  if (!attempt.capabilities) return undefined;
  const now = await gateway.capabilities();
  if (now.volatile || attempt.capabilities.volatile) {
    return "The target's state did not outlive the process that started this conversation.";
  }
  if (attempt.inFlight && !(now.idempotent && attempt.capabilities.idempotent)) {
    return "A message may have reached the target, and sending it twice is not safe.";
  }
  if (state.plan.scenario.kind === "assessment" && !attempt.opening) {
    return "The assessment may have been opened already.";
  }
  return (await memoryWasLost(journal, gateway)) ? FORGOT : undefined;
}

const criteriaMet = (turn: Turn | undefined): number =>
  Object.values(turn?.state?.criteria ?? {}).filter((status) => status === "met").length;

/** True until an examiner has shown, by answering, that it still knows a resumed session. */
export function sessionInDoubt({ plan, attempt }: ConversationState): boolean {
  return (
    plan.scenario.kind === "assessment" &&
    attempt?.opening !== undefined &&
    attempt.resumes.at(-1)?.turns === attempt.turns.length
  );
}

type Resume = Attempt["resumes"][number];

/** Nothing from before the stop is recalled after it, by a target that may otherwise be able to recall. */
function recallsNothingFrom(state: ConversationState, attempt: Attempt, stop: Resume): boolean {
  const { scenario } = state.plan;
  if (scenario.kind !== "memory" || attempt.memory) return false;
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

/** Asked at the end, for targets whose memory shows only in their answers. */
export function reasonToRepeat(state: ConversationState, attempt: Attempt): string | undefined {
  const forgot = attempt.resumes.some((stop) => {
    const [last, next] = [attempt.turns[stop.turns - 1], attempt.turns[stop.turns]];
    const regressed = next !== undefined && criteriaMet(next) < criteriaMet(last);
    return regressed || recallsNothingFrom(state, attempt, stop);
  });
  return forgot ? FORGOT : undefined;
}
