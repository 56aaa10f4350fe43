import {
  InputError,
  type Log,
  listRuns,
  plannedConversations,
  type Run,
  readRun,
  readRunHeader,
} from "@doubleblind/core";
import {
  addAmendments,
  conversationId,
  readAmendments,
  streamOf,
} from "@doubleblind/core/internal";
import { startRun } from "@doubleblind/runner";
import { noteRun } from "@doubleblind/runner/internal";
import { noteScore, refreshScore } from "../scoring/note-score.js";
import { scoreRun } from "../scoring/score-run.js";
import { copyRun, copyStreams } from "./copy.js";
import { digest } from "./digest.js";
import { answerStreamsOf } from "./export.js";

interface Shard {
  log: Log;
  run: Run;
}

/** A run that a merge made or copied, and how many events were new to the log. */
export interface MergedRun {
  runId: string;
  /** How many shards it was joined from. A run that was copied as it is has none. */
  shards: number;
  added: number;
}

/** Shards of one suite agree on all but where their target and models ran. */
function suiteOf({ plan, settings }: Run): string {
  const { seed, rubric, voice, fallback, target, models, shard } = settings;
  const address = /^https?:\/\//i.test(target.name);
  const names = Object.entries(models).map(([role, { name }]) => [role, name]);
  // Without the probes, which a shard of an earlier release has not frozen.
  const suite = plan.map(({ scenario, conversations }) => [scenario, conversations]);
  return digest([
    suite,
    seed,
    rubric,
    voice,
    fallback,
    address || target.name,
    names,
    shard?.count,
  ]);
}

/** One shard under two labels means two runs of a suite, such as before and after a change. */
function byLabel(shards: readonly Shard[]): (readonly Shard[])[] {
  const settings = shards.map(({ run }) => run.settings);
  const twoRuns = settings.some((a) =>
    settings.some((b) => a.shard?.index === b.shard?.index && a.label !== b.label),
  );
  if (!twoRuns) return [shards];
  return [...new Set(settings.map(({ label }) => label))].map((label) =>
    shards.filter(({ run }) => run.settings.label === label),
  );
}

/** One run for each index: the latest, where a shard was run again. */
function completeSet(shards: readonly Shard[]): [Shard, ...Shard[]] {
  const latestFirst = shards.toSorted((a, b) => b.run.startedAt.localeCompare(a.run.startedAt));
  const count = latestFirst[0]?.run.settings.shard?.count ?? 1;
  const at = (index: number): Shard => {
    const shard = latestFirst.find(({ run }) => run.settings.shard?.index === index);
    if (shard) return shard;
    throw new InputError(
      `Shard ${index}/${count} of run ${latestFirst[0]?.run.id} is missing. Name its log too, and check that every shard had the same scenarios, seed, rubric, target, models and label.`,
    );
  };
  return [at(1), ...Array.from({ length: count - 1 }, (_, index) => at(index + 2))];
}

async function join(into: Log, shards: readonly [Shard, ...Shard[]]): Promise<MergedRun> {
  const of = shards.map(({ run }) => run.id);
  const id = digest(of);
  let added = 0;
  for (const { log, run } of shards) {
    const conversations = run.plan.flatMap((entry) => plannedConversations(run, entry));
    added += await copyStreams(log, into, [
      ...conversations.map(
        (plan) =>
          [
            streamOf.conversation(plan.id),
            streamOf.conversation(conversationId(id, plan.number)),
          ] as const,
      ),
      ...answerStreamsOf(run).map((stream) => [stream, stream] as const),
    ]);
  }

  const { settings, plan, startedAt } = shards[0].run;
  const isNew = (await into.read(streamOf.run(id), { to: 1 })).length === 0;
  if (isNew) {
    const whole = { ...settings, shard: undefined, origin: { kind: "merge" as const, of } };
    await startRun(into, { id, settings: whole, plan }, new Date(startedAt));
  }
  if (isNew || added > 0) {
    for (const { judgements: keys, readings } of shards.map(({ run }) => run)) {
      if (keys.length === 0 && !readings) continue;
      await noteRun(into, id, { type: "run.judged", data: { keys, readings } });
    }
    const finished = shards.every(({ run }) => run.stopped?.reason === "finished");
    await noteRun(into, id, {
      type: "run.stopped",
      data: { reason: finished ? "finished" : "interrupted" },
    });
    await noteScore(into, await readRunHeader(into, id), await scoreRun(into, id, {}));
  }
  for (const { log, run } of shards) {
    // A shard's score is not the whole run's.
    const said = (await readAmendments(log, run.id)).filter(
      ({ type }) => type !== "amendments.scored",
    );
    added += await addAmendments(into, id, said);
  }
  await refreshScore(into, id);
  return { runId: id, shards: shards.length, added };
}

/** Copies every run of the sources into a log, joining the shards of a suite into one run. */
export async function mergeLogs(sources: readonly Log[], into: Log): Promise<MergedRun[]> {
  const whole: { log: Log; id: string }[] = [];
  const suites = new Map<string, Shard[]>();
  for (const log of [...sources, into]) {
    for (const { id, settings } of await listRuns(log)) {
      if (!settings.shard) {
        if (log !== into) whole.push({ log, id });
        continue;
      }
      const run = await readRun(log, id);
      const suite = suiteOf(run);
      suites.set(suite, [...(suites.get(suite) ?? []), { log, run }]);
    }
  }

  // The destination's own shards only complete a suite that a source has part of.
  const sets = [...suites.values()]
    .flatMap(byLabel)
    .filter((shards) => shards.some(({ log }) => log !== into))
    .map(completeSet);
  const merged: MergedRun[] = [];
  for (const { log, id } of whole) merged.push({ ...(await copyRun(log, into, id)), shards: 0 });
  for (const set of sets) merged.push(await join(into, set));
  return merged;
}
