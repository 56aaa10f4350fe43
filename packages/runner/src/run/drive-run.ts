import {
  ConflictError,
  type Conversation,
  InputError,
  type Log,
  type PlannedConversation,
  plannedConversations,
  type Run,
  type Stop,
} from "@doubleblind/core";
import { conversationOf, readState } from "@doubleblind/core/internal";
import pLimit from "p-limit";
import { advance } from "../conversation/drive-conversation.js";
import { type Totals, totalsOf } from "../gateway/budget.js";
import { Gateway } from "../gateway/gateway.js";
import type { DriveOptions } from "../options.js";
import { type Progress, ProgressTracker } from "./progress.js";
import { noteRun } from "./run-stream.js";

/** How to drive all the conversations of a run. */
export interface DriveRunOptions extends DriveOptions {
  /** Conversations at a time. Defaults to 4. */
  concurrency?: number;
  /** Runs each conversation when its turn comes, where several runs share one limit. */
  inTurn?: (conversation: () => Promise<void>) => Promise<void>;
  /** Called at the start, when a conversation ends, and a few times a second in between. */
  onProgress?: (progress: Progress) => void;
  /** Called once with each conversation that was reached, as far as it got. */
  onConversation?: (conversation: Conversation) => void;
}

export const CONCURRENCY = 4;
const PROGRESS_EVERY_MS = 200;

const plansOf = (run: Run): PlannedConversation[] =>
  run.plan.flatMap((entry) => plannedConversations(run, entry));

/** What a run's conversations have cost so far, from its log. */
export async function spentOn(log: Log, run: Run): Promise<Totals> {
  const spend = [];
  for (const plan of plansOf(run)) spend.push(...(await readState(log, plan)).spend);
  return totalsOf(spend, run.settings.prices);
}

/**
 * Does `work` as the run's only driver, and notes in its stream why it stopped. Refuses a run that
 * another process is driving.
 */
export async function withRunLock(log: Log, run: Run, work: () => Promise<Stop>): Promise<Stop> {
  const unlock = await log.lock(run.id);
  if (!unlock) throw new InputError(`Run ${run.id} is being driven by another process right now.`);
  try {
    if (run.stopped) await noteRun(log, run.id, { type: "run.resumed", data: {} });
    const stop = await work();
    await noteRun(log, run.id, { type: "run.stopped", data: stop });
    return stop;
  } finally {
    await unlock();
  }
}

async function driveAll(run: Run, options: DriveRunOptions): Promise<Stop> {
  const {
    log,
    concurrency = CONCURRENCY,
    onProgress,
    onConversation,
    inTurn = (work) => work(),
  } = options;
  const gateway = new Gateway(options);
  if (options.budget) await gateway.ledger.add(await spentOn(log, run));

  const plans = plansOf(run);
  const progress = new ProgressTracker(run.id, plans);
  const report = (): void => onProgress?.(progress.read());
  const ticker = onProgress && setInterval(report, PROGRESS_EVERY_MS);
  const failures: unknown[] = [];

  const drive = async (plan: PlannedConversation): Promise<void> => {
    if (gateway.shutdown.stop) return;
    try {
      const state = await readState(log, plan);
      progress.start(state);
      await advance(state, gateway).finally(() => progress.end(state));
      onConversation?.(conversationOf(state));
      report();
    } catch (error) {
      // Another writer has taken this conversation over, and the rest are still ours.
      if (error instanceof ConflictError) return;
      failures.push(error);
      gateway.shutdown.begin({ reason: "fault" });
    }
  };

  report();
  await pLimit(concurrency).map(plans, (plan) => inTurn(() => drive(plan)));
  clearInterval(ticker);
  gateway.release();
  if (failures.length > 0) throw failures[0];
  return gateway.shutdown.stop ?? { reason: "finished" };
}

/** Runs whatever a run has left to do. Starting and resuming are both this. */
export function driveRun(run: Run, options: DriveRunOptions): Promise<Stop> {
  return withRunLock(options.log, run, () => driveAll(run, options));
}

/**
 * Runs whatever one conversation has left to do, and says why it stopped. Throws `ConflictError`
 * if another process takes the conversation over.
 */
export async function driveConversation(
  plan: PlannedConversation,
  options: DriveOptions,
): Promise<Stop> {
  const gateway = new Gateway(options);
  try {
    await advance(await readState(options.log, plan), gateway);
    return gateway.shutdown.stop ?? { reason: "finished" };
  } finally {
    gateway.release();
  }
}
