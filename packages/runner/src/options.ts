import type { Answerer, Log, Model, Prices, Target } from "@doubleblind/core";
import type { Limiter } from "@doubleblind/models";
import type { Budget, Ledger } from "./gateway/budget.js";

/** What it takes to drive conversations. */
export interface DriveOptions {
  log: Log;
  target: Target;
  /** A role that has no model is scripted. `persona` voices students too. `judge` is for the guards. */
  models?: { director?: Model; persona?: Model; judge?: Model };
  /** Reads a model's drafts where the guards' rules are unsure. */
  reader?: Answerer;
  /** Send the scripted line once three drafts have failed. If false, the conversation is `invalid`. */
  fallback?: boolean;
  /** The deadline of each call to the target. Defaults to two minutes. */
  timeoutMs?: number;
  /** Paces messages to the target. */
  limiter?: Limiter;
  budget?: Budget;
  prices?: Prices;
  /** Where spending is counted, if other processes share the budget. */
  ledger?: Ledger;
  /** Removed from everything that the target or a model says, before it is logged. */
  secrets?: readonly string[];
  /** Told, once for each secret, that removing it changed an answer of the target. */
  onWarning?: (message: string) => void;
  /** Lets that warning name the variable that holds the secret. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Stops the run so that it can be resumed. */
  signal?: AbortSignal;
  /** How long a stop waits for calls under way. Defaults to five seconds. */
  graceMs?: number;
  /** The first wait before trying a call to the target again. It doubles. */
  retryDelayMs?: number;
  now?: () => Date;
  /** Makes user ids, session ids and idempotency keys. They never derive from the seed. */
  newId?: () => string;
}
