import type { Comparison, Flip, RunResult } from "@doubleblind/core";
import { orderFlips } from "../digest/flips.js";
import { sectionsOf } from "../kinds.js";
import type { Section } from "../section.js";
import type { ConversationView } from "./conversation-view.js";
import { type Page, pageOf } from "./paging.js";
import type { RunEntry } from "./run-entry.js";
import {
  type ConversationEntry,
  conversationPage,
  type Filter,
  type Overview,
  overviewOf,
  type ScenarioEntry,
  scenarioEntries,
  scenarioPage,
} from "./run-views.js";

/** The parameters of a question. In the viewer they travel as a query string. */
export type Query = Filter &
  Partial<Record<"run" | "id" | "before" | "after" | "scenarioPage", string>>;

/** Every question that the page asks, and its answer. Only `scenarioNames` grows with the size of a run. */
export interface Answers {
  runs: RunEntry[];
  overview: Overview;
  scenarios: Page<ScenarioEntry>;
  scenarioNames: string[];
  scenario: { scenario: ScenarioEntry; sections: Section[] };
  conversations: Page<ConversationEntry>;
  conversation: ConversationView;
  rescore: Pick<RunResult, "rubric" | "verdict"> &
    Omit<NonNullable<RunResult["rescore"]>, "flips"> & { flips: Page<Flip> };
  comparison: Omit<Comparison, "flips" | "scenarios"> & {
    scenarios: Page<Comparison["scenarios"][number]>;
    flips: Page<Flip>;
  };
}

export type Queries = { [Name in keyof Answers]: (query: Query) => Promise<Answers[Name]> };

/** Where the answers come from: the report's own file, or the viewer's log. */
export interface Source {
  runs(): Promise<RunEntry[]>;
  result(runId: string): Promise<RunResult>;
  conversation(id: string): Promise<ConversationView>;
  compare(before: string, after: string): Promise<Comparison>;
}

/** The page asked for something that is not there. */
export class NotFoundError extends Error {
  override readonly name = "NotFoundError";
}

/** Runs in the browser for a report, and on the server for the viewer, so both show the same. */
export function queriesOn(source: Source): Queries {
  return {
    runs: () => source.runs(),
    overview: async ({ run = "" }) => overviewOf(await source.result(run)),
    scenarios: async ({ run = "", ...filter }) => scenarioPage(await source.result(run), filter),
    scenarioNames: async ({ run = "" }) =>
      (await source.result(run)).scenarios.map(({ name }) => name),
    conversations: async ({ run = "", ...filter }) =>
      conversationPage(await source.result(run), filter),
    conversation: ({ id = "" }) => source.conversation(id),

    async scenario({ run = "", scenario: name }) {
      const result = await source.result(run);
      const scenario = scenarioEntries(result).find((known) => known.name === name);
      if (!scenario) throw new NotFoundError(`Run ${run} has no scenario "${name}".`);
      return { scenario, sections: sectionsOf(result, [scenario], 1) };
    },

    async rescore({ run = "", page }) {
      const { rescore, rubric, verdict } = await source.result(run);
      if (!rescore) throw new NotFoundError(`Run ${run} is shown under its own rubric.`);
      return { ...rescore, rubric, verdict, flips: pageOf(orderFlips(rescore.flips), page) };
    },

    async comparison({ before = "", after = "", ...query }) {
      const { flips, scenarios, ...comparison } = await source.compare(before, after);
      return {
        ...comparison,
        scenarios: pageOf(scenarios, query.scenarioPage),
        flips: pageOf(orderFlips(flips), query.page),
      };
    },
  };
}
