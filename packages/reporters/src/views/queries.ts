import type {
  Agreement,
  Comparison,
  Flip,
  Review,
  ReviewItem,
  RunResult,
  ScenarioResult,
  VariantComparison,
} from "@doubleblind/core";
import { orderFlips } from "../digest/flips.js";
import type { Section } from "../section.js";
import type { Against } from "../variants/table.js";
import type { ConversationView } from "./conversation-view.js";
import { type Page, pageOf } from "./paging.js";
import type { RunEntry } from "./run-entry.js";
import {
  type ConversationEntry,
  conversationPage,
  type Filter,
  type Overview,
  type ScenarioEntry,
  scenarioEntries,
  scenarioPage,
} from "./run-views.js";
import { type History, type TrendQuery, type Trends, trendsOf } from "./trends.js";

/** The parameters of a question. In the viewer they travel as a query string. */
export type Query = Filter &
  TrendQuery &
  Partial<Record<"run" | "id" | "before" | "after" | "scenarioPage", string>> & {
    /** The ids of variants, with commas between. */
    runs?: string;
  };

/** Every question that the page asks, and its answer. Only `scenarioNames` and `queue` grow with the size of a run. */
export interface Answers {
  runs: RunEntry[];
  overview: Overview;
  scenarios: Page<ScenarioEntry>;
  scenarioNames: string[];
  scenario: { scenario: ScenarioEntry; sections: Section[] };
  conversations: Page<ConversationEntry>;
  conversation: ConversationView;
  queue: ReviewItem[];
  agreement: Agreement[];
  rescore: Pick<RunResult, "rubric" | "verdict"> &
    Omit<NonNullable<RunResult["rescore"]>, "flips"> & { flips: Page<Flip> };
  comparison: Omit<Comparison, "flips" | "scenarios"> & {
    scenarios: Page<Comparison["scenarios"][number]>;
    flips: Page<Flip>;
  };
  variants: Omit<VariantComparison, "comparisons"> & {
    comparisons: (Against & { flips: number })[];
  };
  trends: Trends;
}

export type Queries = { [Name in keyof Answers]: (query: Query) => Promise<Answers[Name]> };

/** Where the answers come from: the report's own file, or the viewer's log. */
export interface Source extends History {
  overview(runId: string): Promise<Overview>;
  sections(runId: string, scenario: ScenarioResult): Promise<Section[]>;
  /** For lists. A report's file keeps only the rows that failed. */
  result(runId: string): Promise<RunResult>;
  conversation(id: string): Promise<ConversationView>;
  compare(before: string, after: string): Promise<Comparison>;
  variants(runIds: string[]): Promise<VariantComparison>;
  review?: Review;
}

/** The page asked for something that is not there. */
export class NotFoundError extends Error {
  override readonly name = "NotFoundError";
}

/** Runs in the browser for a report, and on the server for the viewer, so both show the same. */
export function queriesOn(source: Source): Queries {
  /** Among variants, a comparison keeps the allowance for their number. */
  async function compare({ before = "", after = "", runs }: Query): Promise<Comparison> {
    if (!runs) return source.compare(before, after);
    const { comparisons } = await source.variants(runs.split(","));
    const found = comparisons.find((one) => one.after.runId === after);
    if (!found) throw new NotFoundError(`Run ${after} is not one of these variants.`);
    return found;
  }

  const review = (): Review => {
    if (source.review) return source.review;
    throw new NotFoundError("To label rows, start the viewer with: doubleblind view --review");
  };

  return {
    // The viewer asks for these every two seconds, so the checks are left to `trends`.
    runs: async () =>
      (await source.runs()).map(({ reported, ...run }) => ({
        ...run,
        reported: reported && { ...reported, checks: undefined },
      })),
    trends: (query) => trendsOf(source, query),
    overview: ({ run = "" }) => source.overview(run),
    scenarios: async ({ run = "", ...filter }) => scenarioPage(await source.result(run), filter),
    scenarioNames: async ({ run = "" }) =>
      (await source.result(run)).scenarios.map(({ name }) => name),
    conversations: async ({ run = "", ...filter }) =>
      conversationPage(await source.result(run), filter),
    conversation: ({ id = "" }) => source.conversation(id),
    queue: async ({ run }) => review().queue(run),
    agreement: async ({ run }) => review().agreement(run),

    async scenario({ run = "", scenario: name }) {
      const result = await source.result(run);
      const scenario = scenarioEntries(result).find((known) => known.name === name);
      if (!scenario) throw new NotFoundError(`Run ${run} has no scenario "${name}".`);
      return { scenario, sections: await source.sections(run, scenario) };
    },

    async rescore({ run = "", page }) {
      const { rescore, rubric, verdict } = await source.result(run);
      if (!rescore) throw new NotFoundError(`Run ${run} is shown under its own rubric.`);
      return { ...rescore, rubric, verdict, flips: pageOf(orderFlips(rescore.flips), page) };
    },

    async variants({ runs = "" }) {
      const { comparisons, ...all } = await source.variants(runs.split(","));
      const brief = comparisons.map(({ flips, scenarios, ...one }) => ({
        ...one,
        flips: flips.length,
      }));
      return { ...all, comparisons: brief };
    },

    async comparison(query) {
      const { flips, scenarios, ...comparison } = await compare(query);
      return {
        ...comparison,
        scenarios: pageOf(scenarios, query.scenarioPage),
        flips: pageOf(orderFlips(flips), query.page),
      };
    },
  };
}
