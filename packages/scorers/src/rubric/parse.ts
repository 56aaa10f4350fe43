import { InputError, type Problem, SchemaError } from "@doubleblind/core";
import { parseInput, suggest } from "@doubleblind/core/internal";
import { z } from "zod";
import { builtInIds } from "../built-in.js";
import type { Check } from "../check.js";
import { gradingProblems } from "./grading.js";
import { type Rubric, rubricSchema } from "./schema.js";
import { type CheckSettings, settingsSchemaOf } from "./settings.js";

const RESERVED_OPTIONS = ["enabled", "weight", "gate", "custom", "kind"];

function vet(checks: readonly Check[]): void {
  const taken = new Set(builtInIds);
  for (const check of checks) {
    if (typeof check?.id !== "string" || check.id === "" || typeof check.run !== "function") {
      throw new InputError("A custom check needs an id and a run function. Use defineCheck.");
    }
    if (taken.has(check.id))
      throw new InputError(`Two checks are called "${check.id}". Rename one.`);
    taken.add(check.id);
    const clash = RESERVED_OPTIONS.find((name) => name in (check.options ?? {}));
    if (clash) {
      throw new InputError(
        `Every check has "${clash}" already. Rename that option of "${check.id}".`,
      );
    }
  }
}

type Holder = z.ZodType<{ checks: Record<string, CheckSettings> }>;
const holders = new WeakMap<Check, Holder>();

/** Parsed in its place in the rubric, so that a problem's path leads to its line. */
function customSettings(check: Check, input: unknown): Record<string, CheckSettings> {
  const holder: Holder =
    holders.get(check) ??
    z.object({ checks: z.object({ [check.id]: settingsSchemaOf(check, true) }).prefault({}) });
  holders.set(check, holder);
  return parseInput(holder, input, "rubric").checks;
}

function nameProblems({ checks, rules, judges, scenarios }: Rubric): Problem[] {
  const problems: Problem[] = [];
  const known = Object.keys(checks).filter((id) => builtInIds.has(id) || checks[id]?.custom);
  for (const id of Object.keys(checks).filter((name) => !known.includes(name))) {
    const message = `unknown check "${id}".${suggest(id, known)} For a custom check, name its module too.`;
    problems.push({ path: ["checks", id], message });
  }
  for (const [section, entries] of Object.entries({ rules, judges })) {
    for (const id of Object.keys(entries)) {
      if (known.includes(id)) {
        problems.push({
          path: [section, id],
          message: `"${id}" is another check's id. Rename it.`,
        });
      }
      known.push(id);
    }
  }
  for (const [name, scenario] of Object.entries(scenarios)) {
    for (const id of Object.keys(scenario.checks).filter((one) => !known.includes(one))) {
      const message = `unknown check "${id}".${suggest(id, known)}`;
      problems.push({ path: ["scenarios", name, "checks", id], message });
    }
  }
  return problems;
}

/** The custom checks that each rubric was parsed with. It is frozen, so once is enough. */
const parsedWith = new WeakMap<object, { rubric: Rubric; checks: readonly Check[] }>();

const DEFAULT = { name: "default" };

/**
 * Checks a rubric and fills in every default. Parsing the result again changes nothing, and the
 * result cannot be modified. Throws `SchemaError`.
 */
export function parseRubric(input?: unknown, options: { checks?: readonly Check[] } = {}): Rubric {
  const { checks = [] } = options;
  const given = input ?? DEFAULT;
  const known = typeof given === "object" ? parsedWith.get(given) : undefined;
  if (known && checks.every((check) => known.checks.includes(check))) return known.rubric;

  vet(checks);
  const draft = parseInput(rubricSchema, given, "rubric");
  for (const check of checks) Object.assign(draft.checks, customSettings(check, given));
  const problems = [...nameProblems(draft), ...gradingProblems(draft)];
  if (problems.length > 0) throw new SchemaError("rubric", problems);

  const rubric: Rubric = JSON.parse(JSON.stringify(draft), (_, value) => Object.freeze(value));
  parsedWith.set(rubric, { rubric, checks: [...checks] });
  if (given === DEFAULT && checks.length === 0) parsedWith.set(DEFAULT, { rubric, checks });
  return rubric;
}
