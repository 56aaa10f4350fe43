import {
  type Conversation,
  type ConversationResult,
  type Flip,
  type Log,
  type RunHeader,
  type RunResult,
  readRunHeader,
  replay,
} from "@doubleblind/core";
import {
  CheckCache,
  flipsBetween,
  parseRubric,
  type Rubric,
  type RubricInput,
  RunTally,
  rubricChanges,
  score,
} from "@doubleblind/scorers";
import { JudgeDesk, type JudgeOptions } from "./judge-desk.js";
import { originOf } from "./origin.js";

/** How to score a logged run. */
export interface ScoreOptions extends JudgeOptions {
  /** Defaults to the rubric that the run was logged with. */
  rubric?: RubricInput;
}

/** Scores conversations of one run under one rubric. */
export interface Scoring {
  rubric: Rubric;
  desk: JudgeDesk;
  score(conversation: Conversation, cache?: CheckCache): Promise<ConversationResult>;
}

export async function openScoring(
  log: Log,
  run: RunHeader,
  options: ScoreOptions,
): Promise<Scoring> {
  const { checks } = options;
  const rubric = parseRubric(options.rubric ?? run.settings.rubric, { checks });
  const desk = await JudgeDesk.open(log, run, options);
  return {
    rubric,
    desk,
    async score(conversation, cache = new CheckCache()) {
      const judgements = await desk.judgementsFor(conversation, rubric, cache);
      const result = score(conversation, rubric, {
        checks,
        judgements,
        cache,
        prices: run.settings.prices,
      });
      return result.origin ? { ...result, origin: await originOf(log, conversation) } : result;
    },
  };
}

/** Enough conversations at once to keep a judge busy, and few enough that any run fits in memory. */
const BATCH = 16;

async function* batches(log: Log, runId: string): AsyncGenerator<Conversation[]> {
  let batch: Conversation[] = [];
  for await (const conversation of replay(log, runId)) {
    if (batch.push(conversation) < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

async function scoreBatch(
  batch: readonly Conversation[],
  scoring: Scoring,
  cache?: CheckCache,
): Promise<[Conversation, ConversationResult][]> {
  return Promise.all(batch.map(async (one) => [one, await scoring.score(one, cache)]));
}

async function finish(totals: RunTally, { desk }: Scoring): Promise<RunResult> {
  for (const spend of desk.spend) totals.addSpend(spend);
  await desk.close();
  return totals.result();
}

/** Scores a run from its events. It calls nothing but the judge, and that only if one is given. */
export async function scoreRun(log: Log, runId: string, options: ScoreOptions): Promise<RunResult> {
  const run = await readRunHeader(log, runId);
  const scoring = await openScoring(log, run, options);
  const totals = new RunTally(run, scoring.rubric);
  for await (const batch of batches(log, runId)) {
    for (const scored of await scoreBatch(batch, scoring)) totals.add(...scored);
  }
  return finish(totals, scoring);
}

function runCheckFlips(before: RunResult, after: RunResult, cause: string): Flip[] {
  const keyOf = ({ id, scenario, trial, subject }: RunResult["checks"][number]): string =>
    JSON.stringify([id, scenario, trial, subject]);
  const [then, now] = [before, after].map(
    ({ checks }) => new Map(checks.map((row) => [keyOf(row), row])),
  );
  return [...new Map([...(then ?? []), ...(now ?? [])])].flatMap(
    ([key, { id, scenario, trial, subject }]) => {
      const [was = "absent", is = "absent"] = [then?.get(key)?.status, now?.get(key)?.status];
      return was === is
        ? []
        : [{ check: id, scenario, trial, subject, before: was, after: is, cause }];
    },
  );
}

/** Scores a run under a new rubric, and says what came out otherwise than under its own. */
export async function scoreAgainst(
  log: Log,
  run: RunHeader,
  options: ScoreOptions,
): Promise<RunResult> {
  const fresh = await openScoring(log, run, options);
  // A custom check that the run did not have is part of what changed.
  const had = parseRubric(run.settings.rubric).checks;
  const checks = options.checks?.filter(({ id }) => Object.hasOwn(had, id));
  const logged = await openScoring(log, run, { checks });
  const rubrics = { before: logged.rubric, after: fresh.rubric };
  const changes = rubricChanges(rubrics.before, rubrics.after);
  const [now, then] = [new RunTally(run, fresh.rubric), new RunTally(run, logged.rubric)];
  const flips: Flip[] = [];

  for await (const batch of batches(log, run.id)) {
    const cache = new CheckCache();
    for (const [conversation, result] of await scoreBatch(batch, fresh, cache)) {
      const old = changes.length > 0 ? await logged.score(conversation, cache) : result;
      if (old !== result) flips.push(...flipsBetween(old, result, rubrics));
      now.add(conversation, result);
      // Rows are most of a result's memory, and the old ones have told all that they can.
      then.add(conversation, { ...old, checks: [] });
    }
  }
  const [after, before] = [await finish(now, fresh), await finish(then, logged)];
  return {
    ...after,
    rescore: {
      before: { rubric: rubrics.before.name, verdict: before.verdict },
      changes,
      flips: flips.concat(runCheckFlips(before, after, changes.join("; "))),
    },
  };
}

/** The note of a result that the run's stream keeps for listings. */
export function reportedOf({
  verdict,
  summary,
  conversations,
}: RunResult): NonNullable<RunHeader["reported"]> {
  const shares = conversations
    .filter((one) => (one.verdict === "pass" || one.verdict === "fail") && one.score.total > 0)
    .map((one) => one.score.passed / one.score.total);
  const score =
    shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : undefined;
  return { verdict, verdicts: summary.verdicts, score };
}
