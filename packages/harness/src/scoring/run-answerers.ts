import {
  CallError,
  InputError,
  type Log,
  type Model,
  type RunHeader,
  readRun,
} from "@doubleblind/core";
import {
  type Answerers,
  LoggedJudge,
  LoggedReader,
  readJudgements,
} from "@doubleblind/questions/internal";
import type { Ledger } from "@doubleblind/runner";
import {
  bookCall,
  localLedger,
  noteRun,
  redactor,
  spentOn,
  totalsOf,
} from "@doubleblind/runner/internal";
import { checkCostLimit } from "../connect/cost-limit.js";
import { type ReaderChoice, readerOf } from "../connect/reader.js";
import type { RunControls } from "../runs/options.js";

/** Who reads and judges, and within what limits. */
export interface AnswererOptions
  extends Omit<RunControls, "log" | "driver" | "onProgress">,
    ReaderChoice {
  /** Asked for the verdicts that the log lacks. Without it, only stored ones are used. */
  judge?: Model;
  /** Whose stored verdicts to use when there is no judge to ask. Defaults to the run's last judge. */
  judgeName?: string;
  /** What the conversations cost counts against the budget too, as it does within a run. */
  sharesBudget?: boolean;
  /** Where spending is counted, if other runs share the budget. */
  ledger?: Ledger;
  /** Removed from what the judge says. */
  secrets?: readonly string[];
}

/** The judge, held to the budget and with secrets taken out of what it says. */
async function metered(
  judge: Model,
  log: Log,
  run: RunHeader,
  { budget, sharesBudget, ledger: shared, secrets = [] }: AnswererOptions,
): Promise<Model> {
  const { prices } = run.settings;
  checkCostLimit(budget, prices, { judge });
  const ledger = shared ?? localLedger();
  if (budget && sharesBudget && !shared) {
    await ledger.add(await spentOn(log, await readRun(log, run.id)));
    for (const key of run.judgements) {
      const spend = (await readJudgements(log, key)).map((one) => ({ role: "judge", ...one }));
      await ledger.add(totalsOf(spend, prices));
    }
  }
  const redact = redactor(secrets);
  return {
    name: judge.name,
    async complete(request) {
      const refusal = budget && (await bookCall(ledger, budget));
      if (refusal) throw new CallError(refusal, { kind: "fatal" });
      const { text, finish, usage } = await judge.complete(request);
      await ledger.add(totalsOf([{ role: "judge", model: judge.name, calls: 0, usage }], prices));
      return { text: redact(text), finish, usage };
    },
  };
}

async function lastJudge(
  log: Log,
  { settings, judgements, saved }: RunHeader,
): Promise<string | undefined> {
  if (saved?.answerers) return saved.answerers.judge;
  const key = judgements.at(-1);
  return settings.models.judge?.name ?? (key && (await readJudgements(log, key))[0]?.model);
}

async function loggedReaderOf(
  log: Log,
  { settings, readings, saved }: RunHeader,
  options: AnswererOptions,
): Promise<LoggedReader | undefined> {
  if (options.reader === false) return undefined;
  const last = saved?.answerers
    ? saved.answerers.reader
    : (settings.models.reader?.name ?? readings?.reader);
  const answerer = await readerOf(options).catch((error: unknown) => {
    // One config file serves machines with the model and machines without.
    if (last === undefined || !(error instanceof InputError)) throw error;
    return void options.onWarning?.(
      `Only the stored answers of ${last} are used. ${error.message}`,
    );
  });
  const name = answerer?.name ?? last;
  return name ? new LoggedReader({ log, name, answerer, signal: options.signal }) : undefined;
}

/** The reader and the judge that a scoring turns to: those named, or else those that the run was saved with or last had. */
export async function answerersOf(
  log: Log,
  run: RunHeader,
  options: AnswererOptions,
): Promise<Answerers> {
  const { judge, signal, concurrency } = options;
  const judgeName = judge?.name ?? options.judgeName ?? (await lastJudge(log, run));
  let warn = options.onWarning;
  const onFailure = (cause: string): void => {
    warn?.(
      `Some checks are unscored, for want of the judge: ${cause} Rescoring asks only for what is missing.`,
    );
    warn = undefined;
  };
  const model = judge && (await metered(judge, log, run, options));
  return {
    reader: await loggedReaderOf(log, run, options),
    judge: judgeName
      ? new LoggedJudge({ log, name: judgeName, model, concurrency, signal, onFailure })
      : undefined,
  };
}

/** Notes which answers a scoring has used, so that a copy of the run takes them along. */
export async function noteAnswers(
  log: Log,
  run: RunHeader,
  { reader, judge }: Answerers,
  options: AnswererOptions,
): Promise<void> {
  const unnoted = (used: Iterable<string> = [], noted: readonly string[] = []): string[] => {
    const known = new Set(noted);
    return [...used].filter((key) => !known.has(key));
  };
  const keys = options.judge ? unnoted(judge?.used.keys(), run.judgements) : [];
  const read = options.reader ? unnoted(reader?.used, run.readings?.keys) : [];
  const isNews = read.length > 0 || (options.reader && reader?.name !== run.readings?.reader);
  const readings = reader && isNews ? { reader: reader.name, keys: read } : undefined;
  if (keys.length === 0 && !readings) return;
  await noteRun(log, run.id, { type: "run.judged", data: { keys, readings } });
}
