import type { RunResult, SimulatorStats } from "@doubleblind/core";
import type { VNode } from "preact";
import { duration, figure, money, percent, plural } from "../../src/text/figures.js";
import type { Overview } from "../../src/views/run-views.js";
import { Card, Facts, Meter, Stat, Table } from "../parts/layout.js";

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function Headlines({ summary, score }: Overview): VNode {
  const { verdicts, latency, spend, messages, durationMs } = summary;
  const decided = verdicts.pass + verdicts.fail;
  const used = spend.filter(({ usage }) => usage);
  const tokens = sum(used.map(({ usage }) => (usage?.input ?? 0) + (usage?.output ?? 0)));
  const costs = used.flatMap(({ cost }) => cost ?? []);
  const cost = `cost ${costs.length < used.length ? "at least " : ""}${money(sum(costs))}`;
  return (
    <div class="stats">
      <Stat label="Pass rate" value={decided > 0 ? percent(verdicts.pass / decided) : "–"}>
        {figure(verdicts.pass)} of {plural(decided, "conversation")}
      </Stat>
      <Stat label="Mean score" value={score === undefined ? "–" : percent(score)}>
        of the points at stake
      </Stat>
      <Stat label="Messages" value={figure(messages)}>
        in {duration(durationMs)}
      </Stat>
      <Stat label="Median reply" value={latency ? duration(latency.medianMs) : "–"}>
        {latency && `p95 ${duration(latency.p95Ms)}, slowest ${duration(latency.maxMs)}`}
      </Stat>
      {used.length > 0 && (
        <Stat label="Tokens" value={figure(tokens)}>
          {costs.length > 0 ? cost : "no prices given"}
        </Stat>
      )}
    </div>
  );
}

export function SpendCard({ spend }: RunResult["summary"]): VNode | null {
  if (!spend.some(({ usage, model }) => usage ?? model)) return null;
  return (
    <Card title="Cost by role">
      <Table class="figures" head={["Role", "Calls", "Tokens in", "Tokens out", "Cost"]}>
        {spend.map(({ role, model, calls, usage, cost }) => (
          <tr key={`${role} ${model}`}>
            <td>
              {role} <small>{model}</small>
            </td>
            <td>{figure(calls)}</td>
            <td>{usage ? figure(usage.input) : "–"}</td>
            <td>{usage ? figure(usage.output) : "–"}</td>
            <td>{cost === undefined ? "–" : money(cost)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function SimulatorCard(stats: SimulatorStats): VNode | null {
  const { firstDrafts, redrafts, fallbacks, scripted, objections } = stats;
  const drafted = firstDrafts + redrafts + fallbacks;
  if (drafted === 0) return null;
  const guards = Object.entries(objections).map(([id, count]) => [id, figure(count)] as const);
  const rows = [
    ["First draft passed", firstDrafts],
    ["Redrafted", redrafts],
    ["Fell back to the script", fallbacks],
  ] as const;
  return (
    <Card title="Simulator" aside={scripted > 0 && plural(scripted, "scripted message")}>
      {rows.map(([label, count]) => (
        <div key={label} class="tally">
          <span>{label}</span>
          <Meter share={count / drafted} />
          <small>{figure(count)}</small>
        </div>
      ))}
      {guards.length > 0 && (
        <>
          <h3>Drafts stopped, by guard</h3>
          <Facts of={guards} />
        </>
      )}
    </Card>
  );
}
