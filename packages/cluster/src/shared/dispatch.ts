import { randomUUID } from "node:crypto";
import type { Stop } from "@doubleblind/core";
import { streamOf } from "@doubleblind/core/internal";
import type { Budget, Totals } from "@doubleblind/runner";
import type { Database } from "../database/database.js";

/** What the command that queued a run asks of every worker. */
export interface Limits {
  budget?: Budget;
  timeoutMs?: number;
  rateLimit?: number;
  targetRateLimit?: number;
}

/**
 * One `run --queue` or `resume --queue`, as workers see it. It is working state and no part of the
 * log: a run's next dispatch replaces it. Its table keeps the released name, `sittings`.
 */
export interface Dispatch {
  id: string;
  runId: string;
  limits: Limits;
  stop: Stop | null;
}

const streamRange = (runId: string): string[] => {
  const prefix = streamOf.conversation(`${runId}-`);
  return [prefix, `${prefix}\u{10ffff}`];
};

export async function beginDispatch(
  database: Database,
  runId: string,
  limits: Limits,
  { calls, tokens, cost }: Totals,
): Promise<Dispatch> {
  const id = randomUUID();
  await database.query(
    `INSERT INTO doubleblind.sittings (run_id, id, limits, calls, tokens, cost, after_position)
     SELECT $1, $2, $3, $4, $5, $6, coalesce(max(position), 0) FROM doubleblind.events
     WHERE stream >= $7 AND stream < $8
     ON CONFLICT (run_id) DO UPDATE SET
       id = $2, limits = $3, calls = $4, tokens = $5, cost = $6,
       after_position = excluded.after_position, stop_reason = NULL, stop_detail = NULL`,
    [runId, id, JSON.stringify(limits), calls, tokens, cost, ...streamRange(runId)],
  );
  return { id, runId, limits, stop: null };
}

/** A run's latest dispatch. */
export async function readDispatch(
  database: Database,
  runId: string,
): Promise<Dispatch | undefined> {
  const [row] = await database.query<
    Pick<Dispatch, "id" | "limits"> & { reason: Stop["reason"] | null; detail: string | null }
  >(
    `SELECT id, limits, stop_reason AS reason, stop_detail AS detail
     FROM doubleblind.sittings WHERE run_id = $1`,
    [runId],
  );
  if (!row) return undefined;
  const { id, limits, reason, detail } = row;
  return { id, runId, limits, stop: reason && (detail === null ? { reason } : { reason, detail }) };
}

/** The first cause stands, except that the unhurried stop of a spent budget can be hurried. */
export async function stopDispatch(
  database: Database,
  dispatch: Dispatch,
  stop: Stop,
): Promise<void> {
  await database.query(
    `UPDATE doubleblind.sittings SET stop_reason = $3, stop_detail = $4
     WHERE run_id = $1 AND id = $2
       AND (stop_reason IS NULL OR (stop_reason = 'budget' AND $3 IN ('interrupted', 'fault')))`,
    [dispatch.runId, dispatch.id, stop.reason, JSON.stringify(stop.detail ?? null)],
  );
}

/** Why a dispatch is over, if it is. */
export async function stopOf(database: Database, { runId, id }: Dispatch): Promise<Stop | null> {
  const latest = await readDispatch(database, runId);
  if (latest?.id === id) return latest.stop;
  return { reason: "interrupted", detail: "Another process has taken the run over." };
}

/**
 * Whether a conversation has ended in its run's latest dispatch. A job can be delivered twice, and
 * an `error` is tried again only by `resume`.
 */
export async function hasEnded(database: Database, runId: string, id: string): Promise<boolean> {
  const rows = await database.query(
    `SELECT FROM doubleblind.events, doubleblind.sittings
     WHERE run_id = $1 AND stream = $2 AND type = 'conversation.ended' AND position > after_position`,
    [runId, streamOf.conversation(id)],
  );
  return rows.length > 0;
}
