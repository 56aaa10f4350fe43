import type { VNode } from "preact";
import { figure, plural, timestamp } from "../../src/text/figures.js";
import { commitName, listedRubric, runName } from "../../src/text/wording.js";
import { matches, pageOf } from "../../src/views/paging.js";
import type { RunEntry } from "../../src/views/run-entry.js";
import { useSurroundings } from "../answers.js";
import { ComparePicker } from "../compare/picker.js";
import { Pager, Search } from "../parts/controls.js";
import { Card, Meter, Table } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import { link, type Params } from "../route.js";

function RunBadge({ stopped, reported }: RunEntry): VNode {
  if (!stopped) return <Badge of="unfinished" label="running" />;
  if (stopped.reason !== "finished")
    return <Badge of="warn" label={`stopped: ${stopped.reason}`} />;
  return reported ? <Badge of={reported.verdict} /> : <Badge of="skipped" label="finished" />;
}

export function RunsPage({ search = "", page }: Params): VNode {
  const runs = useSurroundings().runs.toReversed();
  const found = runs.filter(({ id, label, target, git }) =>
    matches(search, () => [id, label, target, git?.commit, git?.branch]),
  );
  const paged = pageOf(found, page);
  if (runs.length === 0) return <p class="notice info">The log has no runs yet.</p>;
  return (
    <>
      <h1>Runs</h1>
      <div class="filters">
        <Search value={search} hint="Search by id, label, target, commit or branch" />
        {runs.length > 1 && <ComparePicker runs={runs} />}
      </div>
      <Card title={plural(paged.total, "run")} aside="Newest first">
        <Table
          class="stacking"
          head={["Run", "Verdict", "Mean score", "Passed", "Rubric", "Target", "Started"]}
        >
          {paged.items.map((run) => {
            const { id, label, reported, conversations, target, voice, startedAt } = run;
            return (
              <tr key={id}>
                <td>
                  <a
                    class="named"
                    href={link("overview", { run: id })}
                    data-stop={reported?.verdict ?? ""}
                  >
                    {runName({ runId: id, label })}
                  </a>
                </td>
                <td data-label="Verdict">
                  <RunBadge {...run} />
                </td>
                <td data-label="Score">
                  {reported?.score === undefined ? "–" : <Meter share={reported.score} />}
                </td>
                <td data-label="Passed">
                  {reported ? figure(reported.verdicts.pass) : "–"} of {figure(conversations)}
                </td>
                <td data-label="Rubric">{listedRubric(run)}</td>
                <td data-label="Target">
                  <span>
                    {target} <small>{voice}</small>
                  </span>
                </td>
                <td data-label="Started">
                  <span>
                    {timestamp(startedAt)} <small>{commitName(run.git)}</small>
                  </span>
                </td>
              </tr>
            );
          })}
        </Table>
        <Pager {...paged} />
      </Card>
    </>
  );
}
