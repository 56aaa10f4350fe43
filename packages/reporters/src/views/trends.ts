import type { CheckCount } from "@doubleblind/core";
import type { Share } from "../text/figures.js";
import { matches } from "./paging.js";
import type { RunEntry } from "./run-entry.js";

const MOST_RUNS = 30;

export type TrendQuery = Partial<Record<"run" | "target" | "rubric" | "search", string>>;

/** A log's runs, as far as trends need them. */
export interface History {
  runs(): Promise<RunEntry[]>;
  /** Scores a run whose note lacks its checks. A report's file cannot. */
  checks?(run: RunEntry): Promise<CheckCount[]>;
}

/** Each check over the last runs of one target, under one rubric. */
export interface Trends {
  target?: string;
  rubric?: string;
  /** What else could be shown. */
  targets: string[];
  rubrics: string[];
  /** Oldest first. */
  runs: Pick<RunEntry, "id" | "label" | "git" | "startedAt" | "conversations">[];
  /** Those that moved most come first. A run that did not decide a check has no point. */
  checks: { id: string; points: (Share | null)[] }[];
}

function spread({ points }: Trends["checks"][number]): number {
  const shares = points.flatMap((point) => (point ? point.passed / point.total : []));
  return Math.max(...shares) - Math.min(...shares);
}

/** The target and the rubric default to those of `query.run`, or else of the latest run. */
export async function trendsOf(source: History, query: TrendQuery): Promise<Trends> {
  const all = await source.runs();
  const whole = all.filter(
    ({ stopped, partial, reported }) =>
      stopped?.reason === "finished" && !partial && (reported?.checks ?? source.checks),
  );
  const from = all.find(({ id }) => id === query.run);
  const target = query.target ?? from?.target ?? whole.at(-1)?.target;
  const own = whole.filter((run) => run.target === target);
  const rubrics = [...new Set(own.map((run) => run.rubric))];
  const rubric = [query.rubric, from?.rubric, own.at(-1)?.rubric].find(
    (name) => name && rubrics.includes(name),
  );
  const runs = own
    .filter((run) => run.rubric === rubric)
    .filter(({ label, git }) => matches(query.search ?? "", () => [label, git?.branch]))
    .slice(-MOST_RUNS);

  const counts: CheckCount[][] = [];
  for (const run of runs) counts.push(run.reported?.checks ?? (await source.checks?.(run)) ?? []);
  const checks = [...new Set(counts.flat().map(({ id }) => id))].map((id) => ({
    id,
    points: counts.map((list) => list.find((count) => count.id === id) ?? null),
  }));
  return {
    target,
    rubric,
    targets: [...new Set(whole.map((run) => run.target))],
    rubrics,
    runs: runs.map(({ id, label, git, startedAt, conversations }) => ({
      id,
      label,
      git,
      startedAt,
      conversations,
    })),
    checks: checks.sort((a, b) => spread(b) - spread(a)),
  };
}
