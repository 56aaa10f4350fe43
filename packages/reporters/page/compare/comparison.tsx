import type { PairedDifference } from "@doubleblind/core";
import type { VNode } from "preact";
import { figure, percent, plural, signed } from "../../src/text/figures.js";
import { COMPARISON_STATUS, COMPARISONS, runName } from "../../src/text/wording.js";
import type { Answers } from "../../src/views/queries.js";
import { Ask } from "../answers.js";
import { Pager } from "../parts/controls.js";
import { Card, Facts, Hero, Stat, Table } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import type { Params } from "../route.js";
import { FlipsCard } from "./flips.js";
import { VariantCard } from "./variant-table.js";

const move = (paired?: PairedDifference): string =>
  paired ? `${percent(paired.before)} → ${percent(paired.after)}` : "–";

function spread(paired?: PairedDifference): string {
  if (!paired) return "";
  const ends = paired.interval?.map(signed).join(" to ");
  return `${signed(paired.difference)} points${ends ? `, 95% interval ${ends}` : ""}`;
}

function Changes({ title, changes }: { title: string; changes: string[] }): VNode {
  return (
    <Card title={title}>
      {changes.length === 0 && <p class="empty">Nothing that the log records.</p>}
      <ul class="changes">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </Card>
  );
}

function Scenarios({ scenarios }: Answers["comparison"]): VNode | null {
  if (scenarios.total === 0) return null;
  return (
    <Card title="Scenarios" aside={`${plural(scenarios.total, "scenario")}, regressions first`}>
      <Table class="stacking" head={["Scenario", "Verdict", "Pass rate", "Score"]}>
        {scenarios.items.map(({ name, verdict, reason, pairs, passRate, score }) => (
          <tr key={name}>
            <td>
              <strong>{name}</strong> <small>{plural(pairs, "pair")}</small>
            </td>
            <td data-label="Verdict" title={reason}>
              <Badge of={COMPARISON_STATUS[verdict]} label={COMPARISONS[verdict]} />
            </td>
            {Object.entries({ "Pass rate": passRate, Score: score }).map(([label, paired]) => (
              <td key={label} data-label={label}>
                <div>
                  <p>{move(paired)}</p> <small>{spread(paired)}</small>
                </div>
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <Pager {...scenarios} param="scenarioPage" />
    </Card>
  );
}

export function ComparisonPage({ run, before, after, runs, page, scenarioPage }: Params): VNode {
  return (
    <Ask name="comparison" query={{ run, before, after, runs, page, scenarioPage }}>
      {(comparison) => (
        <>
          <Hero
            outcome={COMPARISON_STATUS[comparison.verdict]}
            title={COMPARISONS[comparison.verdict]}
          >
            <p class="reason">{comparison.reason}</p>
            <Facts
              of={[
                ["Before", runName(comparison.before)],
                ["After", runName(comparison.after)],
                ["Rubric", comparison.rubric],
                ["Allowing for", runs && plural(runs.split(",").length - 1, "comparison")],
              ]}
            />
          </Hero>
          <div class="stats">
            <Stat label="Pass rate" value={move(comparison.passRate)}>
              {spread(comparison.passRate)}
            </Stat>
            <Stat label="Mean score" value={move(comparison.score)}>
              {spread(comparison.score)}
            </Stat>
            <Stat label="Pairs" value={figure(comparison.pairs)}>
              {figure(comparison.unpaired)} left unpaired
            </Stat>
          </div>
          <FlipsCard flips={comparison.flips} pairs={comparison.pairs} />
          {comparison.variants && <VariantCard variants={comparison.variants} />}
          <Scenarios {...comparison} />
          <Changes title="What differed" changes={comparison.differences} />
        </>
      )}
    </Ask>
  );
}

export function RescorePage({ run, page }: Params): VNode {
  return (
    <Ask name="rescore" query={{ run, page }}>
      {({ before, rubric, verdict, changes, flips }) => (
        <>
          <Hero outcome={verdict} title="One run, two rubrics">
            <Facts
              of={[
                ["Before", `${before.rubric}: ${before.verdict}`],
                ["After", `${rubric}: ${verdict}`],
                ["Run", run],
              ]}
            />
          </Hero>
          <FlipsCard flips={flips} />
          <Changes title="Changes" changes={changes} />
        </>
      )}
    </Ask>
  );
}
