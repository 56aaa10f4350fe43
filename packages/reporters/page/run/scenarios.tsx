import type { ScenarioResult } from "@doubleblind/core";
import type { VNode } from "preact";
import { figure, percent, plural, range } from "../../src/text/figures.js";
import { checkName, joined, VERDICTS } from "../../src/text/wording.js";
import type { ScenarioEntry } from "../../src/views/run-views.js";
import { Ask } from "../answers.js";
import { Choice, Pager, Search } from "../parts/controls.js";
import { Card, Facts, Hero, Meter, Table } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { Sections } from "../parts/section.js";
import { link, type Params } from "../route.js";
import { ConversationResults } from "./conversations.js";

function passK({ passK: chances }: ScenarioResult): string | false {
  return chances.length > 1 && `pass^${chances.length} ${percent(chances.at(-1) ?? 0)}`;
}

export function ScenarioTable(props: { run?: string; scenarios: ScenarioEntry[] }): VNode {
  return (
    <Table
      class="stacking"
      head={[
        "Scenario",
        "Mean score, with 95% interval",
        "Trials passed, with 95% interval",
        "Trials",
      ]}
    >
      {props.scenarios.map((scenario) => {
        const { name, kind, outcome, score, trials, flaky } = scenario;
        return (
          <tr key={name}>
            <td>
              <a
                class="named"
                href={link("scenario", { run: props.run, scenario: name })}
                data-stop={outcome}
              >
                <Mark of={outcome} /> {name}
              </a>{" "}
              <small>{kind}</small>
            </td>
            <td data-label="Score">
              {score ? <Meter share={score.mean} interval={score.interval} /> : "–"}
            </td>
            <td data-label="Passed">
              {trials.total > 0 ? (
                <Meter share={trials.passed / trials.total} interval={trials.interval} />
              ) : (
                "–"
              )}
            </td>
            <td data-label="Trials">
              {joined([
                `${figure(trials.passed)} of ${figure(trials.total)}`,
                passK(scenario),
                flaky.length > 0 && `${flaky.length} flaky`,
              ])}
            </td>
          </tr>
        );
      })}
    </Table>
  );
}

export function ScenariosPage(params: Params): VNode {
  return (
    <>
      <h1>Scenarios</h1>
      <div class="filters">
        <Search value={params.search} hint="Search by name" />
        <Choice
          name="verdict"
          any="Any verdict"
          options={[...VERDICTS, "unfinished"]}
          value={params.verdict}
        />
      </div>
      <Ask name="scenarios" query={params}>
        {(page) => (
          <Card title={plural(page.total, "scenario")} aside="Worst first">
            <ScenarioTable run={params.run} scenarios={page.items} />
            <Pager {...page} />
          </Card>
        )}
      </Ask>
    </>
  );
}

function ScenarioChecks({
  run,
  scenario,
}: {
  run?: string;
  scenario: ScenarioResult;
}): VNode | null {
  const { name, checks } = scenario;
  if (checks.length === 0) return null;
  return (
    <Card title="Checks" aside="Rows passed, with 95% interval">
      <div class="split">
        {checks
          .filter(({ total }) => total > 0)
          .map(({ id, passed, total, interval }) => (
            <a
              key={id}
              class="tally wide"
              href={
                passed < total
                  ? link("conversations", { run, scenario: name, check: id })
                  : undefined
              }
            >
              <span>{id}</span>
              <Meter share={passed / total} interval={interval} />
              <small>
                {figure(passed)}/{figure(total)}
              </small>
            </a>
          ))}
      </div>
    </Card>
  );
}

function FlakyCard({ flaky }: ScenarioResult): VNode | null {
  if (flaky.length === 0) return null;
  return (
    <Card title="Flaky checks" aside="Passed in some trials and failed in others">
      <div class="split">
        {flaky.map((row) => (
          <p key={row.persona + checkName(row)} class="flaky">
            <span>
              {checkName(row)} <small>{row.persona}</small>
            </span>
            <small>
              failed {row.failed} of {row.passed + row.failed}
            </small>
          </p>
        ))}
      </div>
    </Card>
  );
}

export function ScenarioPage({ run, scenario: name, page }: Params): VNode {
  return (
    <Ask name="scenario" query={{ run, scenario: name }}>
      {({ scenario, sections }) => (
        <>
          <Hero outcome={scenario.outcome} title={scenario.name}>
            <Facts
              of={[
                ["Kind", scenario.kind],
                ["Trials passed", `${scenario.trials.passed} of ${scenario.trials.total}`],
                ["95% interval", range(scenario.trials.interval)],
                ["All trials in a row", passK(scenario)],
                ["Mean score", scenario.score && percent(scenario.score.mean)],
              ]}
            />
          </Hero>
          <Sections of={sections} />
          <ScenarioChecks run={run} scenario={scenario} />
          <FlakyCard {...scenario} />
          <ConversationResults run={run} scenario={name} page={page} />
        </>
      )}
    </Ask>
  );
}
