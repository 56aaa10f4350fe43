import type { Correction, Flip, Log, RunHeader, RunResult } from "@doubleblind/core";
import { correctionText, namedCorrection, rubricOf } from "@doubleblind/core/internal";
import type { Answerers } from "@doubleblind/questions/internal";
import { flipsBetween, parseRubric, RunTally, rubricChanges } from "@doubleblind/scorers";
import { concerns, TruthChanges } from "../truth/causes.js";
import { eachConversation } from "./each-conversation.js";
import { openScoring, rescoringOf, type ScoreOptions, type Scoring } from "./score-run.js";

function runCheckFlips(
  before: RunResult,
  after: RunResult,
  changes: readonly string[],
  corrections: readonly Correction[],
): Flip[] {
  const keyOf = ({ id, scenario, trial, subject }: RunResult["checks"][number]): string =>
    JSON.stringify([id, scenario, trial, subject]);
  const [then, now] = [before, after].map(
    ({ checks }) => new Map(checks.map((row) => [keyOf(row), row])),
  );
  return [...new Map([...(then ?? []), ...(now ?? [])])].flatMap(
    ([key, { id, scenario, trial, subject }]) => {
      const [was = "absent", is = "absent"] = [then?.get(key)?.status, now?.get(key)?.status];
      if (was === is) return [];
      const own = corrections.filter((one) => one.scenario === scenario);
      const named = own.filter((one) => concerns(one, (id) => subject?.includes(id) ?? true));
      const cause = [...changes, ...(named.length > 0 ? named : own).map(correctionText)].join(
        "; ",
      );
      return [{ check: id, scenario, trial, subject, before: was, after: is, cause }];
    },
  );
}

function answererChanges(before: Answerers, after: Answerers): string[] {
  return (["reader", "judge"] as const).flatMap((role) => {
    const [was, is] = [before, after].map((answerers) => answerers[role]?.name ?? "none");
    return was === is ? [] : `${role}: ${was} → ${is}`;
  });
}

/** Scores a run in a new way, and says what came out otherwise than it is reported. */
export async function scoreAgainst(
  log: Log,
  run: RunHeader,
  fresh: Scoring,
  options: ScoreOptions,
): Promise<RunResult> {
  const { labels } = options;
  // A custom check that the run did not have is part of what changed.
  const had = parseRubric(rubricOf(run)).checks;
  const checks = options.checks?.filter(({ id }) => Object.hasOwn(had, id));
  // So is a reader or a judge that only an earlier rescoring brought in.
  const unaided = { ...run, judgements: [], readings: undefined };
  const logged = await openScoring(log, unaided, { checks, labels });
  // For trying corrections one at a time, which no judge is to be paid for.
  const saved = { ...rescoringOf(fresh), corrections: [], at: run.startedAt };
  const trying = await openScoring(log, { ...run, saved }, { checks: options.checks, labels });

  const rubrics = { before: logged.rubric, after: fresh.rubric };
  const changes = [
    ...rubricChanges(rubrics.before, rubrics.after),
    ...answererChanges(logged.answerers, fresh.answerers),
  ];
  const truth = new TruthChanges(logged.corrections, fresh.corrections);
  const [now, then] = [new RunTally(run, fresh.rubric), new RunTally(run, logged.rubric)];
  const flips: Flip[] = [];

  const scored = eachConversation(log, run, options, async (conversation, cache) => {
    const result = await fresh.score(conversation, cache);
    const corrected = truth.of(conversation).length > 0;
    const old = corrected || changes.length > 0 ? await logged.score(conversation, cache) : result;
    const found = old === result ? [] : flipsBetween(old, result, rubrics);
    if (!corrected || found.length === 0) return { conversation, result, old, found };

    const behind = await truth.behind(conversation, result, (one) => trying.score(one));
    const explained = found.map((flip): Flip => {
      const own = behind(flip);
      // A verdict that the rubric would have flipped alone may have its rows' causes too.
      const alike = found.filter(({ after }) => !flip.check && after === flip.after);
      const causes = own.length > 0 ? own : [...new Set(alike.flatMap(behind))];
      const ofRubric = changes.filter((change) => flip.cause?.includes(change));
      return causes.length > 0 ? { ...flip, cause: [...causes, ...ofRubric].join("; ") } : flip;
    });
    return { conversation, result, old, found: explained };
  });
  for await (const { conversation, result, old, found } of scored) {
    flips.push(...found);
    now.add(conversation, result);
    // Rows are most of a result's memory. The checks of a whole run read only these.
    const unsaid = old.checks.filter(({ blame }) => blame === "not-said");
    then.add(conversation, { ...old, checks: unsaid });
  }
  const [after, before] = [await fresh.finish(now), await logged.finish(then)];
  return {
    ...after,
    rescore: {
      before: { rubric: rubrics.before.name, verdict: before.verdict },
      changes: [...changes, ...truth.all.map(namedCorrection)],
      flips: flips.concat(runCheckFlips(before, after, changes, truth.all)),
    },
  };
}
