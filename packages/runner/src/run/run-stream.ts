import {
  ConflictError,
  type Log,
  plannedConversations,
  type RunEvent,
  type RunSettings,
  readRunHeader,
  type ScenarioPlan,
} from "@doubleblind/core";
import { encodeEvent, streamOf } from "@doubleblind/core/internal";

/** Freezes a run's settings and its whole plan in one append. */
export async function startRun(
  log: Log,
  run: { id: string; settings: RunSettings; plan: readonly ScenarioPlan[] },
  at = new Date(),
): Promise<void> {
  // Without a shard there is no need to expand the plan, which for an import may be very long.
  const covered = (entry: ScenarioPlan): readonly unknown[] =>
    run.settings.shard ? plannedConversations(run, entry) : entry.conversations;
  const conversations = run.plan.reduce((count, entry) => count + covered(entry).length, 0);
  const events: RunEvent[] = [
    { type: "run.started", data: { ...run.settings, scenarios: run.plan.length, conversations } },
    ...run.plan.map((data): RunEvent => ({ type: "scenario.planned", data })),
  ];
  await log.append(
    streamOf.run(run.id),
    0,
    events.map((event) => encodeEvent(event, at)),
  );
}

/** Adds a note to a run's stream. Notes do not depend on each other, so a lost race is run again. */
export async function noteRun(
  log: Log,
  runId: string,
  event: RunEvent,
  at = new Date(),
): Promise<void> {
  for (;;) {
    const { seq } = await readRunHeader(log, runId);
    try {
      return await log.append(streamOf.run(runId), seq, [encodeEvent(event, at)]);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}
