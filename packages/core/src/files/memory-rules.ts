import { agendaAt, type FactVersion, factHistories } from "./life.js";
import { type MemoryScenario, memoryScenarioSchema } from "./memory-scenario.js";
import { type Problem, parseInput, repeats, SchemaError, suggest } from "./problems.js";

/** Words between single spaces, so that containment respects word boundaries. */
const words = (text: string): string =>
  ` ${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim()} `;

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
  scenario.schedule.forEach((step, index) => {
    for (const list of ["targets", "rementions"] as const) {
      step[list].forEach((name, place) => {
        const path = ["schedule", index, list, place];
        const at = firesAt.get(name);
        if (at === undefined) {
          const message = `"${name}" names no fact or timeline event.${suggest(name, [...keys, ...ids])}`;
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
      const message = `"${key}" names no fact.${suggest(key, keys)}`;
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

/** Text that an agent is shown, or the target hears, from message `turn` on. */
interface Passage {
  path: PropertyKey[];
  text: string | undefined;
  turn: number;
}

function passages({ persona, facts, timeline, schedule, distractors }: MemoryScenario): Passage[] {
  return [
    { path: ["persona", "background"], text: persona.background, turn: 1 },
    { path: ["persona", "voice"], text: persona.voice, turn: 1 },
    ...Object.entries(facts).map(([key, { say }]) => ({
      path: ["facts", key, "say"],
      text: say,
      turn: 1,
    })),
    ...timeline.flatMap(({ at, news, say }, index) => [
      { path: ["timeline", index, "news"], text: news, turn: at },
      { path: ["timeline", index, "say"], text: say, turn: at },
    ]),
    ...schedule.map(({ goal }, index) => ({
      path: ["schedule", index, "goal"],
      text: goal,
      turn: index + 1,
    })),
    ...distractors.map(({ at, say }, index) => ({
      path: ["distractors", index, "say"],
      text: say,
      turn: at,
    })),
  ];
}

function leakProblems(scenario: MemoryScenario): Problem[] {
  const versions = [...factHistories(scenario).values()].flat();
  const known = versions.map(({ from, value, accept = [] }) => ({
    from,
    text: [value, ...accept].map(words).join("|"),
  }));
  const shown = passages(scenario).map((passage) => ({
    ...passage,
    text: words(passage.text ?? ""),
  }));
  return versions.flatMap(({ event, key, value }) => {
    const needle = words(value);
    if (!event || needle.trim() === "") return [];
    // A value that is or was true of anything is never a leak.
    const trueFrom = known.reduce(
      (first, { from, text }) => (from < first && text.includes(needle) ? from : first),
      event.at,
    );
    return shown
      .filter(({ text, turn }) => turn < trueFrom && text.includes(needle))
      .map(({ path }) => ({
        path,
        message: `gives away "${value}", which "${key}" only becomes at message ${event.at} ("${event.id}"). Reword it.`,
      }));
  });
}

/** Checks a memory scenario's shape and its logic. Throws `SchemaError`. */
export function parseMemoryScenario(input: unknown): MemoryScenario {
  const scenario = parseInput(memoryScenarioSchema, input, "scenario");
  const problems = [nameProblems, scheduleProblems, leakProblems].flatMap((rule) => rule(scenario));
  if (problems.length > 0) throw new SchemaError("scenario", problems);
  return scenario;
}
