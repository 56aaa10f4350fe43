import { type Scenario, scenarioSchema, topicOf } from "../kinds.js";
import { type Correction, isFields, itemName } from "./correction.js";

function withField(value: unknown, [name, ...rest]: readonly string[], field: unknown): unknown {
  if (name === undefined) return field;
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      itemName(item, index) === name ? withField(item, rest, field) : item,
    );
  }
  const fields = new Map(isFields(value) ? Object.entries(value) : []);
  fields.set(name, withField(fields.get(name), rest, field));
  return Object.fromEntries([...fields].filter(([, one]) => one !== undefined));
}

/** A scenario with those of the corrections that name it. Without any, it is the same object. */
export function correctedScenario(logged: Scenario, corrections: readonly Correction[]): Scenario {
  const own = corrections.filter(
    ({ scenario, topic }) =>
      scenario === logged.name && (!topic || topic === topicOf(logged)?.title),
  );
  if (own.length === 0) return logged;
  // Parsing copies every part, so nothing that was worked out for the old truth is found for the new.
  return scenarioSchema.parse(
    own.reduce<unknown>((sofar, { path, after }) => withField(sofar, path, after), logged),
  );
}
