import type { Verdict } from "@doubleblind/core";
import type { VNode } from "preact";
import { figure, plural, timestamp } from "../../src/text/figures.js";
import {
  BLAMES,
  checkName,
  commitName,
  fallbackNote,
  joined,
  runName,
  setup,
  verdictCounts,
} from "../../src/text/wording.js";
import type { Overview } from "../../src/views/run-views.js";
import { Ask, useLive } from "../answers.js";
import { Finding } from "../parts/finding.js";
import { Card, Facts, Hero, Meter } from "../parts/layout.js";
import { Sections } from "../parts/section.js";
import { link, type Params } from "../route.js";
import { Headlines, SimulatorCard, SpendCard } from "./activity.js";
import { ConversationList } from "./conversations.js";
import { Progress } from "./progress.js";
import { ScenarioTable } from "./scenarios.js";
import { TrendCard } from "./trend.js";

const HEADLINES: Record<Verdict, string> = {
  pass: "Passed",
  fail: "Failed",
  invalid: "Invalid",
  error: "Error",
  unscored: "Unscored",
};

function Notices({ run, live }: { run: Overview; live: boolean }): VNode {
  const {
    runId,
    flips,
    certainty: { doubt },
  } = run;
  return (
    <>
      <Progress run={run} live={live} />
      {doubt && (
        <p class={doubt.hangs ? "notice" : "notice info"}>
          {doubt.summary} To settle that: <code>{doubt.command}</code>
        </p>
      )}
      {flips !== undefined && (
        <p class="notice info">
          Scored again under the rubric <b>{run.rubric}</b>, which flips {plural(flips, "result")}.{" "}
          <a href={link("rescore", { run: runId })}>See what flipped</a>
        </p>
      )}
    </>
  );
}

function ChecksCard({ runId: run, checks, blames }: Overview): VNode | null {
  if (checks.length === 0) return null;
  const weak = checks.filter(({ passed, total }) => passed < total);
  return (
    <Card
      title="Weakest checks"
      aside={`${checks.length - weak.length} of ${checks.length} never failed`}
    >
      {weak.length === 0 && <p class="empty">No check failed.</p>}
      {weak.slice(0, 8).map(({ id, passed, total }) => (
        <a key={id} class="tally" href={link("conversations", { run, check: id })}>
          <span>{id}</span>
          <Meter share={passed / total} />
          <small>
            {figure(passed)}/{figure(total)}
          </small>
        </a>
      ))}
      {blames.length > 0 && <h3>Where the chain broke</h3>}
      {blames.map(({ blame, count }) => (
        <a key={blame} class="blame-row" href={link("conversations", { run, blame })}>
          <strong>{figure(count)}</strong>
          <span class="tag blame">{blame}</span>
          <small>{BLAMES[blame]}</small>
        </a>
      ))}
    </Card>
  );
}

function RunOverview({ run }: { run: Overview }): VNode {
  const { runId, verdict, summary, sections, trouble, failedChecks } = run;
  const live = useLive(runId);
  const stopped = run.pending + run.running > 0;
  return (
    <>
      <Hero
        outcome={live ? "unfinished" : stopped ? "warn" : verdict}
        title={
          <>
            {live ? "Running" : stopped ? "Stopped" : HEADLINES[verdict]}{" "}
            <small>
              {joined([
                verdictCounts(summary.verdicts, run.pending + run.running),
                fallbackNote(summary.simulator),
              ])}
            </small>
          </>
        }
      >
        <Facts
          of={[
            ...setup(run),
            ["Rows decided", run.certainty.decided],
            ["Engines used", summary.engines.join(", ")],
            ["Run", runName(run)],
            ["Commit", joined([commitName(run.git), run.git?.branch], " on ")],
            ["Started", timestamp(run.startedAt)],
          ]}
        />
      </Hero>
      <Notices run={run} live={live} />
      <Headlines {...run} />
      <div class="columns">
        <Card
          title="Look here first"
          aside={
            <a href={link("conversations", { run: runId })}>
              {plural(run.conversations, "conversation")}
            </a>
          }
        >
          {failedChecks.map((check) => (
            <Finding
              key={joined([check.scenario, String(check.trial), checkName(check)])}
              check={check}
              brief
            />
          ))}
          {trouble.length + failedChecks.length === 0 && (
            <p class="empty">{stopped ? "Nothing has failed so far." : "Nothing failed."}</p>
          )}
          <ConversationList entries={trouble} />
        </Card>
        <div class="stack">
          <ChecksCard {...run} />
          <TrendCard runId={runId} rubric={run.rubric} />
        </div>
      </div>
      <Card
        title="Scenarios"
        aside={
          <a href={link("scenarios", { run: runId })}>{plural(run.scenarioCount, "scenario")}</a>
        }
      >
        <ScenarioTable run={runId} scenarios={run.scenarios} />
      </Card>
      <Sections of={sections} />
      <div class="columns">
        <SpendCard {...summary} />
        <SimulatorCard {...summary.simulator} />
      </div>
    </>
  );
}

export function OverviewPage({ run }: Params): VNode {
  return (
    <Ask name="overview" query={{ run }}>
      {(overview) => <RunOverview run={overview} />}
    </Ask>
  );
}
