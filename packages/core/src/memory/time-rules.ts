import { type Problem, repeats, suggest } from "../input/problems.js";
import { hasExpired, messageTimes, timeAt } from "./clock.js";
import { isEnglish } from "./language.js";
import { agendaAt, factHistories, factPath, firstTold } from "./life.js";
import type { CustomProbe, MemoryScenario } from "./scenario.js";
import { dayOf, isoTime } from "./time.js";

const NEEDS_START = `needs the clock. Give the scenario a "start", such as 2026-03-02T09:00:00Z.`;

export function clockProblems(scenario: MemoryScenario): Problem[] {
  const { start, schedule } = scenario;
  const dated = [...factHistories(scenario).values()].flat().filter(({ until }) => until);
  if (start === undefined) {
    return [
      ...dated.map((fact) => [...factPath(scenario, fact), "until"]),
      ...schedule.flatMap(({ after }, index) => (after ? [["schedule", index, "after"]] : [])),
    ].map((path) => ({ path, message: NEEDS_START }));
  }
  const reached = messageTimes(scenario).length;
  if (reached < schedule.length) {
    return [{ path: ["schedule", reached, "after"], message: "goes past the year 9999." }];
  }
  return dated.flatMap((fact) => {
    const turn = firstTold(scenario).get(fact);
    if (!turn || !hasExpired(scenario, fact, turn)) return [];
    const message = `is already past when the fact is told, at message ${turn} on ${dayOf(timeAt(scenario, turn) ?? start)}.`;
    return { path: [...factPath(scenario, fact), "until"], message };
  });
}

/** Why a step or a probe cannot refer to this fact just after message `turn`, if it cannot. */
function untold(scenario: MemoryScenario, key: string, turn: number): string | undefined {
  const histories = factHistories(scenario);
  const versions = histories.get(key);
  if (!versions) return `"${key}" names no fact.${suggest(key, [...histories.keys()])}`;
  const told = versions.some((fact) => (firstTold(scenario).get(fact) ?? Infinity) <= turn);
  return told ? undefined : `"${key}" has not been told by then.`;
}

export function forgettingProblems(scenario: MemoryScenario): Problem[] {
  const forgotten = new Map<string, number>();
  return scenario.schedule.flatMap(({ forgets = [], say }, index) => {
    const requests = forgets.flatMap((key, place) => {
      const earlier = forgotten.get(key);
      forgotten.set(key, earlier ?? index + 1);
      const message = earlier
        ? `"${key}" was already to be forgotten at message ${earlier}.`
        : untold(scenario, key, index);
      return message ? { path: ["schedule", index, "forgets", place], message } : [];
    });
    if (forgotten.size === 0) return requests;
    if (forgets.length > 0 && !say && !isEnglish(scenario)) {
      const message = `needs a "say" that asks it in the scenario's language.`;
      requests.push({ path: ["schedule", index, "forgets"], message });
    }
    const { facts, rementions } = agendaAt(scenario, index + 1);
    const retold = [...facts, ...rementions]
      .filter(({ key }) => forgotten.has(key))
      .map(({ key }) => ({
        path: ["schedule", index],
        message: `tells "${key}", which is to be forgotten from message ${forgotten.get(key)} on.`,
      }));
    return [...requests, ...retold];
  });
}

function demandProblem({ expect, not, claim, abstain }: CustomProbe): string | undefined {
  const wantsAnswer = Boolean(expect?.length || claim);
  if (abstain && wantsAnswer) return `cannot want both an answer and "abstain". Remove one.`;
  if (abstain || wantsAnswer || not?.length) return undefined;
  return `would pass any reply. Give it "expect", "not", "claim" or "abstain: true".`;
}

export function probeProblems(scenario: MemoryScenario): Problem[] {
  const { probes = [], schedule } = scenario;
  const names = probes.map(({ id }, index) => ({ name: id, path: ["probes", index, "id"] }));
  const problems = repeats(names);
  probes.forEach((probe, index) => {
    const { at = schedule.length, uses = [] } = probe;
    const note = (message: string | undefined, ...path: PropertyKey[]): void => {
      if (message) problems.push({ path: ["probes", index, ...path], message });
    };
    note(demandProblem(probe));
    if (at > schedule.length) {
      note(`message ${at} is never reached: the schedule has ${schedule.length} steps.`, "at");
    }
    for (const [place, key] of uses.entries()) note(untold(scenario, key, at), "uses", place);
  });
  return problems;
}

export function historyProblems({ history = [], schedule, start }: MemoryScenario): Problem[] {
  if (history.length === 0 && schedule.length === 0) {
    return [{ path: ["schedule"], message: `needs at least 1 step, unless there is a "history".` }];
  }
  const isBefore = (a?: string, b?: string): boolean =>
    a !== undefined && b !== undefined && Date.parse(isoTime(a)) < Date.parse(isoTime(b));
  return history.flatMap(({ sentAt }, index) => {
    const path = ["history", index, "sentAt"];
    if (isBefore(start, sentAt)) return { path, message: `is after "start". History comes first.` };
    if (!isBefore(sentAt, history[index - 1]?.sentAt)) return [];
    return { path, message: "is before the chat above it. List the oldest first." };
  });
}
