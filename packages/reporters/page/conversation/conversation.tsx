import type { CheckResult } from "@doubleblind/core";
import type { VNode } from "preact";
import { expectedOf } from "../../src/assessment/expected.js";
import { gateLabel, gradeLabel, ownReason, totalOf } from "../../src/digest/outcome.js";
import { failures, groupBy, rowsPassed, worstStatus } from "../../src/digest/tally.js";
import { presentationOf } from "../../src/kinds.js";
import { duration, plural, points } from "../../src/text/figures.js";
import { checkName, HANGS, joined, titleOf } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Ask, useLive, useSurroundings } from "../answers.js";
import { CriteriaCard } from "../assessment/criteria.js";
import { Chain } from "../memory/chain.js";
import { MemoryCard } from "../memory/snapshot.js";
import { TimelineCard } from "../memory/timeline.js";
import { Finding } from "../parts/finding.js";
import { Card, Facts, Hero, Meter, Stat } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { link, type Params, turnLink } from "../route.js";
import { stateWord } from "../run/progress.js";
import { CourseCard } from "../task/course.js";
import { QuizCard } from "../tutoring/quiz.js";
import { Transcript } from "./transcript.js";

const keyOf = (check: CheckResult): string => `${checkName(check)} ${check.turn}`;

function Heading({ result, runId }: ConversationView): VNode {
  const { id, scenario, persona, trial, verdict, score, origin, unfinished } = result;
  const {
    backend: { report },
    runs,
  } = useSurroundings();
  const live = useLive(runId);
  const reason = !unfinished && ownReason(result, failures(result.checks).length);
  const standing = unfinished
    ? stateWord(unfinished, live)
    : joined([verdict, gateLabel(result), score.total > 0 ? totalOf(result) : gradeLabel(result)]);
  // Of an earlier run, a report holds only some conversations.
  const hasRun = !report || report.held.includes(runId);
  const source = origin && (
    <>
      <a href={turnLink(origin.id)}>{origin.id}</a>, {plural(origin.turns, "turn")}
      {origin.divergedAt && `, diverging at turn ${origin.divergedAt}`}
    </>
  );
  return (
    <Hero
      outcome={unfinished ? "unfinished" : verdict}
      title={
        <>
          {persona} <small>{standing}</small>
        </>
      }
    >
      {reason && <p class="reason">{reason}</p>}
      {unfinished && !live && (
        <p class="reason">
          To finish it: <code>doubleblind resume {runId}</code>
        </p>
      )}
      {result.hangsOnUnsure && <p class="reason">{HANGS}</p>}
      <Facts
        of={[
          [
            "Scenario",
            hasRun ? (
              <a key={scenario} href={link("scenario", { run: runId, scenario })}>
                {scenario}
              </a>
            ) : (
              scenario
            ),
          ],
          ["Trial", String(trial)],
          ["Seed", String(result.seed)],
          ["Expected", presentationOf(result).gradeWord && expectedOf(result)],
          ["Target's own grade", result.rawGrade],
          ["Length", `${plural(result.messages, "message")} in ${duration(result.durationMs)}`],
          ["Rubric", report?.rubric ?? runs.find((run) => run.id === runId)?.rubric],
          ["Attempts", result.attempts > 1 && String(result.attempts)],
          ["Taken from", source],
          ["Id", id],
        ]}
      />
    </Hero>
  );
}

/** The parts of a score that has them. */
function Dimensions({ result }: ConversationView): VNode | null {
  const scored = result.checks.filter(({ weight }) => weight > 0);
  const parts = [...groupBy(scored, ({ id }) => id)]
    .map(([id, rows]) => ({ id, ...rowsPassed(rows) }))
    .filter(({ total }) => total > 0);
  if (!presentationOf(result).besideScore || parts.length === 0) return null;
  return (
    <div class="stats">
      {parts.map(({ id, passed, total }) => (
        <Stat key={id} label={titleOf(id)} value={`${passed}/${total}`}>
          <Meter share={passed / total} />
        </Stat>
      ))}
    </div>
  );
}

function Misses({ result, timelines }: ConversationView): VNode | null {
  const missed = result.checks.filter(
    ({ status, blame }) => status === "fail" || blame === "not-said",
  );
  if (missed.length === 0) return null;
  return (
    <Card title="What went wrong" aside={plural(missed.length, "row")}>
      <div class="split">
        {missed.map((check) => (
          <Finding key={keyOf(check)} check={check} conversation={result.id}>
            <Chain check={check} timeline={timelines.find(({ key }) => key === check.subject)} />
          </Finding>
        ))}
      </div>
    </Card>
  );
}

function AllChecks({ result }: ConversationView): VNode | null {
  if (result.checks.length === 0) return null;
  return (
    <Card title="Every check">
      {[...groupBy(result.checks, ({ id }) => id)].map(([id, rows]) => (
        <details key={id} class="dimension">
          <summary>
            <Mark of={worstStatus(rows)} /> <strong>{id}</strong>
            <small>
              {joined([
                points(rowsPassed(rows)),
                rows.every(({ weight }) => weight === 0) && "beside the score",
              ])}
            </small>
          </summary>
          {rows.map((check) => (
            <Finding key={keyOf(check)} check={check} conversation={result.id} />
          ))}
        </details>
      ))}
    </Card>
  );
}

export function ConversationPage({ run, id, turn, check }: Params): VNode {
  return (
    <Ask name="conversation" query={{ run, id }}>
      {(view) => (
        <>
          <Heading {...view} />
          <Dimensions {...view} />
          <TimelineCard {...view} />
          <MemoryCard {...view} />
          <CriteriaCard {...view} />
          <CourseCard {...view} />
          <QuizCard {...view} />
          <Misses {...view} />
          <Transcript view={view} turn={turn} check={check} />
          <AllChecks {...view} />
        </>
      )}
    </Ask>
  );
}
