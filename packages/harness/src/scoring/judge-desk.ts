import {
  addSpend,
  CallError,
  ConflictError,
  type Conversation,
  decodeJudgementEvent,
  encodeEvent,
  type Judgement,
  type Log,
  type Model,
  messageOf,
  type RunHeader,
  readRun,
  type Spend,
  streamOf,
} from "@doubleblind/core";
import {
  bookCall,
  type Ledger,
  localLedger,
  noteRun,
  redactor,
  spentOn,
  totalsOf,
} from "@doubleblind/runner";
import {
  askJudge,
  type CheckCache,
  type Judgements,
  type JudgeRequest,
  judgeRequests,
  type Rubric,
} from "@doubleblind/scorers";
import pLimit, { type LimitFunction } from "p-limit";
import { checkCostLimit } from "../connect/cost-limit.js";
import type { RunControls } from "../runs/options.js";

/** Who judges, and within what limits. */
export interface JudgeOptions extends Omit<RunControls, "log" | "driver" | "onProgress"> {
  /** Asked for the verdicts that the log lacks. Without it, only stored ones are used. */
  judge?: Model;
  /** Whose stored verdicts to use when there is no judge to ask. Defaults to the run's last judge. */
  judgeName?: string;
  /** What the conversations cost counts against the budget too, as it does within a run. */
  sharesBudget?: boolean;
  /** Removed from what the judge says. */
  secrets?: readonly string[];
}

async function readJudgement(log: Log, key: string | undefined): Promise<Judgement | undefined> {
  const [stored] = key === undefined ? [] : await log.read(streamOf.judgement(key));
  return stored && decodeJudgementEvent(stored).data;
}

/** Finds the judgements that scoring needs: in the log if they were ever paid for, else from the judge. */
export class JudgeDesk {
  /** What the judgements in use cost, whenever they were bought. */
  readonly spend: Spend[] = [];
  readonly #used = new Set<string>();
  readonly #pending = new Map<string, Promise<Judgement | undefined>>();
  readonly #limit: LimitFunction;
  #closed = false;
  #warned = false;

  private constructor(
    private readonly log: Log,
    private readonly run: RunHeader,
    private readonly model: string | undefined,
    private readonly ledger: Ledger,
    private readonly options: JudgeOptions,
  ) {
    this.#limit = pLimit(options.concurrency ?? 4);
  }

  static async open(log: Log, run: RunHeader, options: JudgeOptions): Promise<JudgeDesk> {
    const model =
      options.judge?.name ??
      options.judgeName ??
      run.settings.models.judge?.name ??
      (await readJudgement(log, run.judgements.at(-1)))?.model;
    if (options.judge)
      checkCostLimit(options.budget, run.settings.prices, { judge: options.judge });
    const ledger = localLedger();
    if (options.judge && options.budget && options.sharesBudget) {
      await ledger.add(await spentOn(log, await readRun(log, run.id)));
      for (const key of run.judgements) {
        const earlier = await readJudgement(log, key);
        if (earlier)
          await ledger.add(totalsOf([{ role: "judge", ...earlier }], run.settings.prices));
      }
    }
    return new JudgeDesk(log, run, model, ledger, options);
  }

  async judgementsFor(
    conversation: Conversation,
    rubric: Rubric,
    cache: CheckCache,
  ): Promise<Judgements | undefined> {
    const { model } = this;
    if (model === undefined) return undefined;
    const requests = judgeRequests(conversation, rubric, {
      model,
      checks: this.options.checks,
      cache,
    });
    const found = new Map(
      await Promise.all(
        requests.map(async (request) => [request.key, await this.#obtain(request)] as const),
      ),
    );
    return { model, get: (key) => found.get(key) };
  }

  /** Notes which judgements the run has used, so that a copy of it takes them along. */
  async close(): Promise<void> {
    const known = new Set(this.run.judgements);
    const keys = [...this.#used].filter((key) => !known.has(key));
    if (!this.options.judge || keys.length === 0) return;
    await noteRun(this.log, this.run.id, { type: "run.judged", data: { keys } });
  }

  /** Two conversations that ask the same thing at once share one call. */
  #obtain(request: JudgeRequest): Promise<Judgement | undefined> {
    const { key } = request;
    const pending =
      this.#pending.get(key) ??
      (async () => {
        const judgement =
          (await readJudgement(this.log, key)) ?? (await this.#limit(() => this.#buy(request)));
        if (judgement && !this.#used.has(key)) {
          this.#used.add(key);
          const { model, calls, usage } = judgement;
          addSpend(this.spend, { role: "judge", model, calls, usage });
        }
        return judgement;
      })().finally(() => this.#pending.delete(key));
    this.#pending.set(key, pending);
    return pending;
  }

  async #buy(request: JudgeRequest): Promise<Judgement | undefined> {
    const { judge, budget, signal } = this.options;
    if (!judge || this.#closed || signal?.aborted) return undefined;
    const refusal = budget && (await bookCall(this.ledger, budget));
    if (refusal) return this.#giveUp(refusal, true);

    let data: Judgement;
    try {
      const answered = await askJudge(judge, request, signal);
      data = { ...answered, text: redactor(this.options.secrets ?? [])(answered.text) };
    } catch (error) {
      return this.#giveUp(messageOf(error), error instanceof CallError && error.kind === "fatal");
    }
    await this.ledger.add(
      totalsOf([{ role: "judge", ...data, calls: data.calls - 1 }], this.run.settings.prices),
    );
    try {
      await this.log.append(streamOf.judgement(request.key), 0, [
        encodeEvent({ type: "judge.answered", data }, new Date()),
      ]);
      return data;
    } catch (error) {
      if (error instanceof ConflictError) return readJudgement(this.log, request.key);
      throw error;
    }
  }

  #giveUp(cause: string, forGood: boolean): undefined {
    this.#closed ||= forGood;
    if (!this.#warned)
      this.options.onWarning?.(
        `Some checks are unscored, for want of the judge: ${cause} Rescoring asks only for what is missing.`,
      );
    this.#warned = true;
  }
}
