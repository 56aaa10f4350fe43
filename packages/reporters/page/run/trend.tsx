import type { VNode } from "preact";
import { percent, timestamp } from "../../src/text/figures.js";
import { joined, verdictCounts } from "../../src/text/wording.js";
import { useSurroundings } from "../answers.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { link } from "../route.js";

const MOST_RUNS = 10;

/** The score that each run reported when it stopped, up to this run. */
export function TrendCard({ runId }: { runId: string }): VNode | null {
  const { runs, backend } = useSurroundings();
  const shown = runs
    .slice(0, runs.findIndex(({ id }) => id === runId) + 1 || undefined)
    .flatMap(({ reported, ...run }) => (reported ? [{ ...run, ...reported }] : []))
    .slice(-MOST_RUNS);
  if (shown.length < 2) return null;
  return (
    <Card title="Trend" aside="Mean score of each run, as first reported">
      <div class="trend">
        {shown.map(({ id, label, target, startedAt, score, verdict, verdicts }) => (
          <a
            key={id}
            class={id === runId ? "current" : undefined}
            href={backend.report ? undefined : link("overview", { run: id })}
            title={joined([label, id, target, timestamp(startedAt), verdictCounts(verdicts)])}
          >
            <span class="column">
              <i style={{ height: `${(score ?? 0) * 100}%` }}>
                <b>{score === undefined ? "–" : percent(score)}</b>
              </i>
            </span>
            <Mark of={verdict} />
            <small>{label ?? id}</small>
          </a>
        ))}
      </div>
    </Card>
  );
}
