import {
  type Conversation,
  type ConversationResult,
  type Flip,
  type Log,
  type RunHeader,
  type RunResult,
  readLabels,
  readRunHeader,
} from "@doubleblind/core";
import { checkCounts, meanScore } from "@doubleblind/core/internal";
import { type Answerers, inRounds } from "@doubleblind/questions/internal";
import {
  CheckCache,
  flipsBetween,
  parseRubric,
  type Rubric,
  type RubricInput,
  RunTally,
  rubricChanges,
} from "@doubleblind/scorers";
import { scoreIn } from "@doubleblind/scorers/internal";
import { eachConversation } from "./each-conversation.js";
import { originOf } from "./origin.js";
import { type AnswererOptions, answerersOf, noteAnswers } from "./run-answerers.js";

/** How to score a logged run. */
export interface ScoreOptions extends AnswererOptions {
  /** Defaults to the rubric that the run was logged with. */
  rubric?: RubricInput;
  /** A folder that keeps what the rules found in a large run, so that the next scoring is quicker. */
  cacheFolder?: string;
  /** `false` scores the run as if no person had labelled a row. */
  labels?: boolean;
}

/** Scores conversations of one run under one rubric. */
export interface Scoring {
  rubric: Rubric;
  answerers: Answerers;
  score(conversation: Conversation, cache?: CheckCache): Promise<ConversationResult>;
  /** The whole run's result. The answers that it used are noted in the log. */
  finish(totals: RunTally): Promise<RunResult>;
}

export async function openScoring(
  log: Log,
  run: RunHeader,
  options: ScoreOptions,
): Promise<Scoring> {
  const { checks } = options;
  const rubric = parseRubric(options.rubric ?? run.settings.rubric, { checks });
  const { prices } = run.settings;
  const answerers = await answerersOf(log, run, options);
  const labels = options.labels === false ? [] : await readLabels(log, run.id);
  return {
    rubric,
    answerers,
    async score(conversation, cache = new CheckCache()) {
      const result = await inRounds(answerers, (round) =>
        scoreIn(round, conversation, rubric, { checks, labels, cache, prices }),
      );
      return result.origin ? { ...result, origin: await originOf(log, conversation) } : result;
    },
    async finish(totals) {
      for (const spend of [...(answerers.judge?.used.values() ?? [])].flat())
        totals.addSpend(spend);
      await noteAnswers(log, run, answerers, options);
      const { reader, judge } = answerers;
      const named = (reader ?? judge) && {
        answerers: { reader: reader?.name, judge: judge?.name },
      };
      return { ...totals.result(), ...named };
    },
  };
}

/** Scores a run from its events. It calls nothing but the reader and the judge that are given. */
export async function scoreRun(log: Log, runId: string, options: ScoreOptions): Promise<RunResult> {
  const run = await readRunHeader(log, runId);
  const scoring = await openScoring(log, run, options);
  const totals = new RunTally(run, scoring.rubric);
  const scored = eachConversation(
    log,
    run,
    options,
    async (one, cache) => [one, await scoring.score(one, cache)] as const,
  );
  for await (const [conversation, result] of scored) totals.add(conversation, result);
  return scoring.finish(totals);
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

function answererChanges(before: Answerers, after: Answerers): string[] {
  return (["reader", "judge"] as const).flatMap((role) => {
    const [was, is] = [before, after].map((answerers) => answerers[role]?.name ?? "none");
    return was === is ? [] : `${role}: ${was} → ${is}`;
  });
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
  // So is a reader or a judge that only an earlier rescoring brought in.
  const logged = await openScoring(
    log,
    { ...run, judgements: [], readings: undefined },
    { checks, labels: options.labels },
  );
  const rubrics = { before: logged.rubric, after: fresh.rubric };
  const changes = [
    ...rubricChanges(rubrics.before, rubrics.after),
    ...answererChanges(logged.answerers, fresh.answerers),
  ];
  const [now, then] = [new RunTally(run, fresh.rubric), new RunTally(run, logged.rubric)];
  const flips: Flip[] = [];

  const scored = eachConversation(log, run, options, async (conversation, cache) => {
    const result = await fresh.score(conversation, cache);
    const old = changes.length > 0 ? await logged.score(conversation, cache) : result;
    return { conversation, result, old };
  });
  for await (const { conversation, result, old } of scored) {
    if (old !== result) flips.push(...flipsBetween(old, result, rubrics));
    now.add(conversation, result);
    // Rows are most of a result's memory. The checks of a whole run read only these.
    const checks = old.checks.filter(({ blame }) => blame === "not-said");
    then.add(conversation, { ...old, checks });
  }
  const [after, before] = [await fresh.finish(now), await logged.finish(then)];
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
  scenarios,
  conversations,
}: RunResult): NonNullable<RunHeader["reported"]> {
  const score = meanScore(conversations);
  return { verdict, verdicts: summary.verdicts, score, checks: checkCounts({ scenarios }) };
}
