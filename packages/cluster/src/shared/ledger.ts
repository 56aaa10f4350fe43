import { LogError } from "@doubleblind/core";
import type { Ledger, Totals } from "@doubleblind/runner";
import type { Database } from "../database/database.js";

/** A run's totals, for every worker. */
export function sharedLedger(database: Database, runId: string): Ledger {
  return {
    async add({ calls, tokens, cost }) {
      // A call is handed back only once the budget is spent, and the next dispatch counts from the
      // log. So totals need never fall, and a statement that is repeated errs on the safe side.
      const [totals] = await database.query<Totals>(
        `UPDATE doubleblind.sittings
         SET calls = calls + $2, tokens = tokens + $3, cost = cost + $4
         WHERE run_id = $1 RETURNING calls, tokens, cost`,
        [runId, Math.max(calls, 0), tokens, cost],
      );
      if (!totals) throw new LogError(`Run ${runId} is not in the queue.`);
      return totals;
    },
  };
}
