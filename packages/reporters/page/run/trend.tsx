import type { VNode } from "preact";
import { percent, timestamp } from "../../src/text/figures.js";
import { commitName, joined, verdictCounts } from "../../src/text/wording.js";
import { useSurroundings } from "../answers.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { link } from "../route.js";

const MOST_RUNS = 10;

/** The score of each run against this target and under this rubric, up to this run. */
export function TrendCard({ runId, rubric }: { runId: string; rubric: string }): VNode | null {
  const { runs, backend } = useSurroundings();
  const target = runs.find(({ id }) => id === runId)?.target;
  const shown = runs
    .slice(0, runs.findIndex(({ id }) => id === runId) + 1 || undefined)
    .filter((run) => run.target === target && run.rubric === rubric && !run.partial)
    .flatMap(({ reported, ...run }) => (reported ? [{ ...run, ...reported }] : []))
    .slice(-MOST_RUNS);
  if (shown.length < 2 || runs.find(({ id }) => id === runId)?.rubric !== rubric) return null;
  return (
    <Card
      title="Trend"
      aside={
        <>
          Mean score of this target's runs, under {rubric}.{" "}
          <a href={link("trends", { run: runId })}>By check</a>
        </>
      }
    >
      <div class="trend">
        {shown.map(({ id, label, git, startedAt, score, verdict, verdicts }) => (
          <a
            key={id}
            class={id === runId ? "current" : undefined}
            href={backend.report ? undefined : link("overview", { run: id })}
            title={joined([
              label,
              id,
              commitName(git),
              timestamp(startedAt),
              verdictCounts(verdicts),
            ])}
          >
            <span class="column">
              <i style={{ height: `${(score ?? 0) * 100}%` }}>
                <b>{score === undefined ? "–" : percent(score)}</b>
              </i>
            </span>
            <Mark of={verdict} />
            <small>{label ?? (commitName(git) || id)}</small>
          </a>
        ))}
      </div>
    </Card>
  );
}
