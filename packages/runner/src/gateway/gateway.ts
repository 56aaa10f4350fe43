import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CallError,
  type Capabilities,
  type Completion,
  capabilitiesSchema,
  type Model,
  type ModelRequest,
  type Target,
} from "@doubleblind/core";
import { messageOf, parseInput } from "@doubleblind/core/internal";
import { createLimiter, type Limiter } from "@doubleblind/models";
import { retryWaitMs } from "@doubleblind/models/internal";
import type { DriveOptions } from "../options.js";
import { bookCall, type Ledger, localLedger, totalsOf } from "./budget.js";
import { answerRedactor, redactData, redactor } from "./secrets.js";
import { Halted, Shutdown } from "./shutdown.js";
import { TimeSlices } from "./time-slices.js";

const TRIES = { fault: 4, rateLimit: 10 };

type Schema<T> = Parameters<typeof parseInput<T>>[0];

/** Every call that leaves the process goes through here, for one run: deadline, retries, budget, secrets. */
export class Gateway<Options extends Omit<DriveOptions, "log"> = DriveOptions> {
  readonly target: Target;
  readonly shutdown: Shutdown;
  readonly slices = new TimeSlices();
  readonly ledger: Ledger;
  readonly limiter: Limiter;
  readonly redact: (text: string) => string;
  readonly newId: () => string;
  readonly now: () => Date;
  readonly #redactAnswer: (text: string) => string;
  #capabilities: Promise<Capabilities> | undefined;
  readonly #interrupt = (): void => this.shutdown.begin({ reason: "interrupted" });

  constructor(readonly options: Options) {
    this.target = options.target;
    this.shutdown = new Shutdown(options.graceMs ?? 5000);
    this.ledger = options.ledger ?? localLedger();
    this.limiter = options.limiter ?? createLimiter({});
    this.redact = redactor(options.secrets ?? []);
    this.#redactAnswer = answerRedactor(options);
    this.newId = options.newId ?? randomUUID;
    this.now = options.now ?? (() => new Date());
    if (options.signal?.aborted) this.#interrupt();
    options.signal?.addEventListener("abort", this.#interrupt);
  }

  release(): void {
    this.options.signal?.removeEventListener("abort", this.#interrupt);
    this.shutdown.release();
  }

  /** Must come before a paid call, and before anything is logged of it. */
  async admit(): Promise<void> {
    this.shutdown.check();
    const { budget } = this.options;
    const refusal = budget && (await bookCall(this.ledger, budget));
    if (refusal) this.shutdown.begin({ reason: "budget", detail: refusal });
    if (refusal) throw new Halted();
  }

  /** Counts the tokens of a call that was admitted. */
  async charge(model: string | undefined, usage: Completion["usage"]): Promise<void> {
    if (!usage || !this.options.budget) return;
    await this.ledger.add(totalsOf([{ role: "", model, calls: 0, usage }], this.options.prices));
  }

  async complete(model: Model, request: ModelRequest): Promise<Completion> {
    await this.admit();
    const completion = await this.shutdown.watch((signal) =>
      model.complete({ ...request, signal }),
    );
    await this.charge(model.name, completion.usage);
    const { maxTokens, maxCost } = this.options.budget ?? {};
    if (!completion.usage && (maxTokens ?? maxCost) !== undefined) {
      const detail = `${model.name} reports no token counts, so a limit on tokens or cost cannot hold. Limit the calls instead.`;
      this.shutdown.begin({ reason: "budget", detail });
    }
    return { ...completion, text: this.redact(completion.text) };
  }

  /** Makes one try at a call to the target. */
  withDeadline<T>(call: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.shutdown.watch(call, { ms: this.options.timeoutMs ?? 120_000, of: "The target" });
  }

  /** Calls the target, and tries again while that can do no harm. */
  async call<T>(call: (signal: AbortSignal) => Promise<T>, repeatable = true): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.withDeadline(call);
      } catch (error) {
        if (error instanceof Halted) throw error;
        if (!(error instanceof CallError)) {
          throw new CallError(`The target threw: ${messageOf(error)}`, {
            kind: "permanent",
            cause: error,
          });
        }
        const safe = error.kind === "transient" && (repeatable || error.undelivered);
        const limited = error.status === 429;
        if (!safe || tries >= (limited ? TRIES.rateLimit : TRIES.fault) || this.shutdown.stop)
          throw error;
        const waitMs = retryWaitMs(error, tries - 1, this.options.retryDelayMs);
        // One conversation's 429 is news for all of them.
        if (limited) this.limiter.pause(waitMs);
        await this.#awaitRetry(waitMs, error);
      }
    }
  }

  /** A stop meanwhile ends the call with its last failure, which says whether the message arrived. */
  async #awaitRetry(waitMs: number, failure: CallError): Promise<void> {
    try {
      await this.shutdown.watch(async (signal) => {
        await sleep(waitMs, undefined, { signal });
        await this.limiter.acquire(signal);
      });
    } catch (error) {
      throw error instanceof Halted ? failure : error;
    }
  }

  /** Checks what the target answered, whatever kind of target it is, and removes secrets from it. */
  accept<T>(schema: Schema<T>, answer: unknown, what: string): T {
    const clean = this.options.secrets?.length ? redactData(answer, this.#redactAnswer) : answer;
    try {
      return parseInput(schema, clean, `target's ${what}`);
    } catch (error) {
      throw new CallError(messageOf(error), { kind: "permanent", cause: error });
    }
  }

  /** What the target can do, asked once for the run. */
  capabilities(): Promise<Capabilities> {
    this.#capabilities ??= this.#askCapabilities().catch((error: unknown) => {
      this.#capabilities = undefined;
      throw error;
    });
    return this.#capabilities;
  }

  async #askCapabilities(): Promise<Capabilities> {
    const { target } = this;
    const answer = await this.call(
      async (signal) => (await target.capabilities?.({ signal })) ?? {},
    );
    const declared = this.accept(capabilitiesSchema, answer, "list of capabilities");
    const offers = (name: "memory" | "search" | "settle" | "snapshot" | "ingest"): boolean =>
      target[name] !== undefined && declared[name] !== false;
    return {
      idempotent: declared.idempotent ?? false,
      volatile: declared.volatile ?? false,
      clock: declared.clock,
      ingest: offers("ingest"),
      memory: offers("memory"),
      search: offers("search"),
      settle: offers("settle"),
      snapshot: offers("snapshot"),
    };
  }
}
