import { distance } from "fastest-levenshtein";
import { type Problem, parseInput, repeats, SchemaError, suggest } from "../input/problems.js";
import { leakProblems } from "./future-values.js";
import { agendaAt, type FactVersion, factHistories, factPath } from "./life.js";
import { type MemoryScenario, memoryScenarioSchema } from "./scenario.js";
import { clockProblems, forgettingProblems, historyProblems, probeProblems } from "./time-rules.js";

/** Finding the nearest name is slow among thousands, and nobody reads that many hints. */
const MOST_HINTS = 20;

function nameProblems(scenario: MemoryScenario): Problem[] {
  const histories = factHistories(scenario);
  const ids = scenario.timeline.map((event) => event.id);
  const keys = [...histories.keys()];
  const firesAt = new Map([
    ...keys.map((key) => [key, histories.get(key)?.[0]?.from ?? 1] as const),
    ...scenario.timeline.map((event) => [event.id, event.at] as const),
  ]);
  const problems = repeats([
    ...keys.map((name) => ({ name, path: ["facts", name] })),
    ...ids.map((name, index) => ({ name, path: ["timeline", index, "id"] })),
  ]);
  const hint = (name: string, known: string[]): string =>
    problems.length < MOST_HINTS ? suggest(name, known) : "";
  const names = [...keys, ...ids];
  scenario.schedule.forEach((step, index) => {
    for (const list of ["targets", "rementions"] as const) {
      step[list].forEach((name, place) => {
        const path = ["schedule", index, list, place];
        const at = firesAt.get(name);
        if (at === undefined) {
          const message = `"${name}" names no fact or timeline event.${hint(name, names)}`;
          problems.push({ path, message });
        } else if (at > index + 1) {
          const message = `"${name}" is scheduled for message ${index + 1}, before it fires at message ${at}. Move the step, or lower "at".`;
          problems.push({ path, message });
        }
      });
    }
  });
  scenario.distractors.forEach((distractor, index) => {
    for (const key of Object.keys(distractor.not).filter((name) => !histories.has(name))) {
      const message = `"${key}" names no fact.${hint(key, keys)}`;
      problems.push({ path: ["distractors", index, "not", key], message });
    }
  });
  return problems;
}

function scheduleProblems(scenario: MemoryScenario): Problem[] {
  const problems: Problem[] = [];
  const length = scenario.schedule.length;
  const told = new Set<FactVersion>();
  const toldKeys = new Set<string>();

  scenario.schedule.forEach((step, index) => {
    const { facts, rementions } = agendaAt(scenario, index + 1);
    for (const { key } of rementions.filter((fact) => !toldKeys.has(fact.key))) {
      const message = `"${key}" is mentioned again before any step has stated it. List it under "targets" first.`;
      problems.push({ path: ["schedule", index, "rementions"], message });
    }
    for (const fact of [...facts, ...rementions]) {
      told.add(fact);
      toldKeys.add(fact.key);
    }
    if (step.closing && index + 1 < length && !scenario.schedule[index + 1]?.newSession) {
      const message = `a closing step must be the last one, or be followed by "newSession: true".`;
      problems.push({ path: ["schedule", index, "closing"], message });
    }
  });

  for (const list of ["timeline", "distractors"] as const) {
    scenario[list].forEach(({ at }, index) => {
      if (at <= length) return;
      const message = `message ${at} is never reached: the schedule has ${length} steps.`;
      problems.push({ path: [list, index, "at"], message });
    });
  }
  for (const [key, versions] of factHistories(scenario)) {
    const latest = versions.at(-1);
    if (!latest || told.has(latest) || latest.from > length) continue;
    if (!latest.event && scenario.history?.length) continue;
    problems.push(
      latest.event
        ? {
            path: ["timeline", scenario.timeline.indexOf(latest.event), "changes", key],
            message: `this change is never scheduled. Add "${latest.event.id}" to the targets of step ${latest.from} or a later one.`,
          }
        : {
            path: ["facts", key],
            message: `"${key}" is never scheduled. Add it to the targets of a step.`,
          },
    );
  }
  return problems;
}

/** One letter too many or too few, or the wrong case. A "cat" beside a "rat" is no slip, nor is a "dog2". */
function isSlipFor(key: string, known: string): boolean {
  const [a, b] = [key.toLowerCase(), known.toLowerCase()];
  if (a === b) return true;
  const sameDigits = a.replace(/\D/g, "") === b.replace(/\D/g, "");
  return Math.abs(a.length - b.length) === 1 && sameDigits && distance(a, b) === 1;
}

/** An event may bring a new fact, so a misspelt key would leave the old value standing as the truth. */
function misspeltChanges({ facts, timeline }: MemoryScenario): Problem[] {
  const known = Object.keys(facts);
  const added = timeline.flatMap(({ changes }, index) =>
    Object.keys(changes).flatMap((key) => (Object.hasOwn(facts, key) ? [] : { key, index })),
  );
  return added.slice(0, MOST_HINTS).flatMap(({ key, index }) => {
    const meant = known.find((one) => isSlipFor(key, one));
    if (!meant) return [];
    const message = `"${key}" would be a new fact. Did you mean "${meant}"? If not, give it a less similar key.`;
    return { path: ["timeline", index, "changes", key], message };
  });
}

function changeProblems(scenario: MemoryScenario): Problem[] {
  const places = new Map(scenario.timeline.map((event, index) => [event, index]));
  return [...factHistories(scenario).values()].flatMap((versions) =>
    versions.flatMap(({ event, key, value }, index) => {
      const before = versions[index - 1];
      if (!event || !before) return [];
      const path = ["timeline", places.get(event) ?? 0, "changes", key];
      if (before.value === value) {
        return [{ path, message: `is "${value}" already, so there is no change to detect.` }];
      }
      if (before.event?.at !== event.at) return [];
      const message = `"${before.event.id}" also changes this at message ${event.at}. Move one of them.`;
      return [{ path, message }];
    }),
  );
}

function impliedProblems(scenario: MemoryScenario): Problem[] {
  return [...factHistories(scenario).values()].flat().flatMap((fact) => {
    if (!fact.implied || fact.say) return [];
    return {
      path: [...factPath(scenario, fact), "implied"],
      message: `needs a "say", which implies the value.`,
    };
  });
}

/** Checks a memory scenario's shape and its logic. Throws `SchemaError`. */
export function parseMemoryScenario(input: unknown): MemoryScenario {
  const scenario = parseInput(memoryScenarioSchema, input, "scenario");
  const rules = [
    historyProblems,
    nameProblems,
    misspeltChanges,
    scheduleProblems,
    changeProblems,
    impliedProblems,
    clockProblems,
    forgettingProblems,
    probeProblems,
    leakProblems,
  ];
  const problems = rules.flatMap((rule) => rule(scenario));
  if (problems.length > 0) throw new SchemaError("scenario", problems);
  return scenario;
}
