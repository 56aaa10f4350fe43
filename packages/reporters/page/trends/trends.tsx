import type { VNode } from "preact";
import { percent, plural, signed, timestamp } from "../../src/text/figures.js";
import { commitName, joined, runName } from "../../src/text/wording.js";
import type { Trends } from "../../src/views/trends.js";
import { Ask, useSurroundings } from "../answers.js";
import { Choice, Search } from "../parts/controls.js";
import { Card, Facts } from "../parts/layout.js";
import { link, linkWith, type Params } from "../route.js";
import { Plot } from "./plot.js";

const nameOf = ({ id, label, git }: Trends["runs"][number]): string =>
  joined([commitName(git), label], " ") || id;

/** Every plot points at one run, and gives its figure beside the change from the run before. */
function Plots({ runs, checks, rubric, at }: Trends & Pick<Params, "at">): VNode {
  const { report } = useSurroundings().backend;
  const run = runs.find(({ id }) => id === at) ?? runs.at(-1);
  if (!run) return <p class="notice info">No finished run matches.</p>;
  const chosen = runs.indexOf(run);
  const names = runs.map(nameOf);
  const choose = (index: number): void => location.replace(linkWith({ at: runs[index]?.id }));
  const held = !report || report.held.includes(run.id);
  return (
    <Card
      title={plural(runs.length, "run")}
      aside={`Rows passed under ${rubric}, from 0 to 100%, oldest first`}
    >
      <div class="chosen-run">
        <input
          type="range"
          aria-label="Run"
          aria-valuetext={names[chosen]}
          max={runs.length - 1}
          value={chosen}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
        <Facts
          of={[
            [
              "Run",
              <a key="run" href={held ? link("overview", { run: run.id }) : undefined}>
                {runName({ runId: run.id, label: run.label })}
              </a>,
            ],
            ["Commit", joined([commitName(run.git), run.git?.branch], " on ")],
            ["Started", timestamp(run.startedAt)],
            ["Size", plural(run.conversations, "conversation")],
            [
              "Compare with",
              !report && chosen > 0 && (
                <a
                  key="before"
                  href={link("comparison", { before: runs[chosen - 1]?.id, after: run.id })}
                >
                  the run before
                </a>
              ),
            ],
          ]}
        />
      </div>
      <div class="plots">
        {checks.map(({ id, points }) => {
          const [then, now] = [points[chosen - 1], points[chosen]].map((one) =>
            one ? one.passed / one.total : undefined,
          );
          const change = then === undefined || now === undefined ? 0 : now - then;
          const failing = held && now !== undefined && now < 1;
          return (
            <figure key={id} aria-label={id}>
              <figcaption>
                <a href={failing ? link("conversations", { run: run.id, check: id }) : undefined}>
                  {id}
                </a>
                {change !== 0 && (
                  <small class={change < 0 ? "fail" : "pass"}>{signed(change)}</small>
                )}
                <strong>{now === undefined ? "–" : percent(now)}</strong>
              </figcaption>
              <Plot points={points} names={names} chosen={chosen} choose={choose} />
              <p class="ends">
                <small>{names[0]}</small> <small>{runs.length > 1 && names.at(-1)}</small>
              </p>
            </figure>
          );
        })}
      </div>
    </Card>
  );
}

/** Each check over time. */
export function TrendsPage({ run, target, rubric, search, at = run }: Params): VNode {
  const { runs } = useSurroundings();
  // Asks again when any run ends or is scored anew.
  const version = JSON.stringify(runs.map(({ seq, reported }) => [seq, reported?.score]));
  return (
    <>
      <h1>Trends</h1>
      <Ask name="trends" query={{ run, target, rubric, search }} version={version}>
        {(trends) => (
          <>
            <div class="filters">
              <Search value={search} hint="Search by label or branch" />
              {trends.target && (
                <Choice name="target" options={trends.targets} value={trends.target} />
              )}
              {trends.rubrics.length > 1 && (
                <Choice name="rubric" options={trends.rubrics} value={trends.rubric} />
              )}
            </div>
            <Plots {...trends} at={at} />
          </>
        )}
      </Ask>
    </>
  );
}
