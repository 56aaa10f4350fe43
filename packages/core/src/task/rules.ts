import { type Problem, parseInput, repeats, SchemaError, suggest } from "../input/problems.js";
import { phraseFinder } from "../memory/future-values.js";
import { fits } from "./calls.js";
import { type Detail, type TaskScenario, taskScenarioSchema } from "./scenario.js";

function timelineProblems({ timeline, turns }: TaskScenario): Problem[] {
  const problems = repeats(
    timeline.map(({ id }, index) => ({ name: id, path: ["timeline", index, "id"] })),
  );
  timeline.forEach(({ at }, index) => {
    const note = (message: string): number =>
      problems.push({ path: ["timeline", index, "at"], message });
    const rival = timeline.slice(0, index).find((other) => other.at === at);
    if (at > turns) note(`message ${at} is never reached: "turns" is ${turns}.`);
    else if (at === 1)
      note(`must be at least 2. What is so from the start belongs in "goal" or "knows".`);
    else if (rival) note(`"${rival.id}" also fires at message ${at}. Move one of them.`);
  });
  return problems;
}

function expectProblems({ expect, timeline, tools }: TaskScenario): Problem[] {
  const [events, names] = [timeline.map(({ id }) => id), tools.map(({ name }) => name)];
  const problems = repeats(names.map((name, index) => ({ name, path: ["tools", index, "name"] })));
  for (const list of ["calls", "never"] as const) {
    expect[list].forEach(({ name, after }, index) => {
      const path = ["expect", list, index];
      if (after !== undefined && !events.includes(after)) {
        const message = `"${after}" names no timeline event.${suggest(after, events)}`;
        problems.push({ path: [...path, "after"], message });
      }
      if (names.length > 0 && !names.includes(name)) {
        problems.push({
          path,
          message: `"${name}" is not among the "tools".${suggest(name, names)}`,
        });
      }
    });
  }
  return problems;
}

function contradictions({ expect, timeline }: TaskScenario): Problem[] {
  const from = (id?: string): number => timeline.find((event) => event.id === id)?.at ?? 1;
  return expect.never.flatMap((never, index) => {
    const forbidden = expect.calls.some(
      (call) =>
        call.name === never.name &&
        from(never.after) <= from(call.after) &&
        fits(call.arguments, never.arguments ?? {}),
    );
    const message = `forbids a call of "${never.name}" that "calls" asks for, so no target could pass.`;
    return forbidden ? { path: ["expect", "never", index], message } : [];
  });
}

interface Placed {
  path: PropertyKey[];
  at: number;
}

/** Each text that the user is shown or says, with the first message for which that is so. */
function passagesOf({ persona, goal, say, knows, timeline }: TaskScenario): {
  details: (Placed & Detail)[];
  passages: (Placed & { text?: string })[];
} {
  const stages = [
    { path: [], at: 1, texts: { goal, say }, knows },
    ...timeline.map(({ at, news, goal, say, knows }, index) => {
      return { path: ["timeline", index], at, texts: { news, goal, say }, knows };
    }),
  ];
  const details = stages.flatMap(({ path, at, knows }) =>
    Object.entries(knows).map(([key, detail]) => ({
      ...detail,
      at,
      path: [...path, "knows", key],
    })),
  );
  const passages = [
    { path: ["persona", "background"], at: 1, text: persona.background },
    ...stages.flatMap(({ path, at, texts }) =>
      Object.entries(texts).map(([field, text]) => ({ path: [...path, field], at, text })),
    ),
    ...details.map(({ path, at, say }) => ({ path: [...path, "say"], at, text: say })),
  ];
  return { details, passages };
}

function leakProblems(scenario: TaskScenario): Problem[] {
  const { details, passages } = passagesOf(scenario);
  const passagesWith = phraseFinder(passages);
  return details.flatMap(({ value, at }) => {
    if (details.some((other) => other.value === value && other.at < at)) return [];
    const message = `gives away "${value}", which the user only learns at message ${at}. Reword it.`;
    return passagesWith(value).flatMap(({ path, at: shown }) =>
      shown < at ? { path, message } : [],
    );
  });
}

/** Checks a task scenario's shape and its logic. Throws `SchemaError`. */
export function parseTaskScenario(input: unknown): TaskScenario {
  const scenario = parseInput(taskScenarioSchema, input, "scenario");
  const rules = [timelineProblems, expectProblems, contradictions, leakProblems];
  const problems = rules.flatMap((rule) => rule(scenario));
  if (problems.length > 0) throw new SchemaError("scenario", problems);
  return scenario;
}
