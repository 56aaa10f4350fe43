import type {
  Answer,
  Blame,
  CheckResult,
  Conversation,
  ConversationResult,
  Scenario,
  Status,
} from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import { askRules } from "@doubleblind/questions/internal";
import { z } from "zod";
import type { Need } from "./needs.js";

/** `memory`, `assessment`, or `transcript` for an imported conversation. */
export type ScenarioKind = Scenario["kind"];

/** A yes-or-no question that would settle a row on which code is unsure. */
export interface Doubt {
  /** Worded so that a "yes" can be shown by quoting `text`. */
  question: string;
  /** The words in question. The judge's quote is verified against them. */
  text: string;
  /** What else the judge needs to know, such as the reference answer. */
  context?: string;
  /** The row's status after each answer. Until a judge is asked, it keeps its own. */
  yes: Status;
  no: Status;
  /** The row's blame, if the answer fails it. */
  blame?: Blame;
}

/** One row, as a check returns it. Scoring adds the id and the weight. */
export interface Finding extends Omit<CheckResult, "id" | "weight" | "labelled"> {
  /** The answers that the status follows from. They say who decided the row, and if it is sure. */
  restsOn?: readonly Answer[];
  /** Lets a judge give a second opinion. */
  doubt?: Doubt;
  /** If this row fails, so does the conversation, unless the check's gate is off. */
  fatal?: boolean;
}

/** A replayed conversation. Every check of one scoring gets the same object, so it can key a cache. */
export interface CheckInput<Kind extends ScenarioKind = ScenarioKind> extends Conversation {
  scenario: Scenario & { kind: Kind };
  /** The rubric's further right answers, by fact key or criterion id. */
  accept: Readonly<Record<string, readonly string[]>>;
}

/** What `defineCheck` takes. */
export interface CheckDefinition<Shape extends z.ZodRawShape, Kind extends ScenarioKind> {
  /** Names the check in rubrics and results. */
  id: string;
  description?: string;
  /** The kind of scenario that it applies to. Without it, all. */
  kind?: Kind;
  /** What the target must offer beyond replies. Without it the rows are `skipped`, as `try` says. */
  needs?: Need;
  /** Where its rows stand in a transcript, if not at their turn. A row may give its own. */
  place?: CheckResult["place"];
  /** A zod schema, with a default, for each setting that a rubric may give. */
  options?: Shape;
  /** Points for each row. By default one, except in a memory test, whose score it leaves alone. */
  weight?: number | ((conversation: Conversation) => number);
  /**
   * The share of rows that must pass, whatever the score: `true` is all, and `false` is no gate.
   * By default `true`, unless a `weight` is given.
   */
  gate?: boolean | number;
  /** Must be synchronous and pure. `ask` says what a text means. */
  run(
    conversation: CheckInput<Kind>,
    options: z.output<z.ZodObject<Shape>>,
    ask: Ask,
  ): Finding | Finding[];
}

/** A check that is ready for `score`. Make one with `defineCheck`. */
export interface Check extends Omit<CheckDefinition<z.ZodRawShape, ScenarioKind>, "run"> {
  /** Gives no rows for a scenario of another kind. Options that are left out take their defaults. */
  run(conversation: Conversation | CheckInput, options?: object, ask?: Ask): Finding[];
}

const NO_OPTIONS = {};

/** Makes a check from a function that gives rows for one replayed conversation. */
export function defineCheck<
  Shape extends z.ZodRawShape = Record<never, never>,
  Kind extends ScenarioKind = ScenarioKind,
>(definition: CheckDefinition<Shape, Kind>): Check;
export function defineCheck(definition: CheckDefinition<z.ZodRawShape, ScenarioKind>): Check {
  const { id, kind, options, place } = definition;
  const parsed = new WeakMap<object, Record<string, unknown>>();
  const read = (given: object): Record<string, unknown> => {
    const known = parsed.get(given) ?? parseInput(z.object(options), given, `check "${id}"`);
    parsed.set(given, known);
    return known;
  };
  return {
    ...definition,
    run(conversation, given = NO_OPTIONS, ask = askRules) {
      if (kind && conversation.scenario.kind !== kind) return [];
      const input = "accept" in conversation ? conversation : { ...conversation, accept: {} };
      const found = definition.run(input, options ? read(given) : NO_OPTIONS, ask);
      const rows = Array.isArray(found) ? found : [found];
      return place ? rows.map((row) => ({ place, ...row })) : rows;
    },
  };
}

/** A check across conversations, such as `grade-order`. A failed row fails the trial. */
export interface RunCheck {
  id: string;
  description?: string;
  kind: ScenarioKind;
  /** Gets the results of one scenario and trial, whatever their verdicts. */
  run(results: readonly ConversationResult[]): Finding[];
}

/** A check across all trials of a scenario, such as `grade-parity`. A failed row fails the scenario. */
export interface ScenarioCheck extends Omit<RunCheck, "run"> {
  /** Gets the results of the scenario, and those of the whole run, whatever their verdicts. */
  run(results: readonly ConversationResult[], wholeRun: readonly ConversationResult[]): Finding[];
}
