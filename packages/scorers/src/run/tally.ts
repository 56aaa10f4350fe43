import type {
  CheckResult,
  Conversation,
  ConversationResult,
  RunHeader,
  RunResult,
  Spend,
} from "@doubleblind/core";
import { addSpend } from "@doubleblind/core/internal";
import { groupBy } from "../group-by.js";
import type { Rubric } from "../rubric/schema.js";
import { noSimulation, priced } from "../scoring/activity.js";
import { scenarioResult, scenarioVerdict } from "./scenario-result.js";
import { acrossTrials, type Trial, trialsOf, worstOf } from "./trial.js";

/** Sums up a run one conversation at a time. It keeps results, and no conversation. */
export class RunTally {
  readonly #results: ConversationResult[] = [];
  readonly #spend: Spend[] = [];
  readonly #latencies: number[] = [];
  readonly #rows = new Map<string, CheckResult>();
  #began = Number.POSITIVE_INFINITY;
  #ended = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly run: RunHeader,
    private readonly rubric: Rubric,
  ) {}

  /** Adds a conversation with its `score`. The result lists them in the order of adding. */
  add({ turns, spend, startedAt, endedAt }: Conversation, result: ConversationResult): void {
    if (result.scenario !== this.#results.at(-1)?.scenario) this.#rows.clear();
    this.#results.push({ ...result, checks: result.checks.map((row) => this.#shared(row)) });
    for (const row of spend) this.addSpend(row);
    for (const { latencyMs } of turns) if (latencyMs !== undefined) this.#latencies.push(latencyMs);
    if (startedAt) this.#began = Math.min(this.#began, Date.parse(startedAt));
    if (endedAt) this.#ended = Math.max(this.#ended, Date.parse(endedAt));
  }

  /** Adds calls that belong to no conversation, such as the judge's. */
  addSpend(spend: Spend): void {
    addSpend(this.#spend, spend);
  }

  /** The run so far. */
  result(): RunResult {
    const { id, startedAt, stopped, settings } = this.run;
    const { label, voice, target, models, origin, git } = settings;
    // A fork shares its beginning with its source. A replay gives every trial its own.
    const isIndependent = ({ results }: Trial): boolean =>
      origin?.kind === "replay" || results.every((result) => !result.origin?.turns);

    const checks: RunResult["checks"] = [];
    const groups = groupBy(this.#results, ({ scenario }) => scenario);
    const scenarios = [...groups.values()].map((results) => {
      const trials = trialsOf(results, this.rubric);
      const across = acrossTrials(results, this.#results, this.rubric);
      for (const found of [...trials, across]) checks.push(...found.checks);
      return scenarioResult(
        results[0],
        trials,
        across,
        isIndependent,
        this.rubric,
        voice === "imported",
      );
    });
    return {
      format: 1,
      runId: id,
      label,
      startedAt,
      ...(git && { git }),
      verdict: worstOf(scenarios.map(({ verdict }) => verdict)),
      ...(this.#hangs() && { hangsOnUnsure: true }),
      rubric: this.rubric.name,
      voice,
      target: target.name,
      engine: target.kind === "reference" ? (models.target?.name ?? "rules") : undefined,
      models: Object.fromEntries(Object.entries(models).map(([role, { name }]) => [role, name])),
      stopped: stopped?.reason === "finished" ? undefined : stopped,
      summary: this.#summary(),
      checks,
      scenarios,
      conversations: [...this.#results],
    };
  }

  /** Whether the run's verdict turns on conversations whose own verdicts hang on unsure rows. */
  #hangs(): boolean {
    if (!this.#results.some((result) => result.hangsOnUnsure)) return false;
    const [best, worst] = (["pass", "fail"] as const).map((verdict) => {
      const assumed = this.#results.map((one) => (one.hangsOnUnsure ? { ...one, verdict } : one));
      const groups = [...groupBy(assumed, ({ scenario }) => scenario)];
      return worstOf(
        groups.map(([name, results]) => {
          const across = acrossTrials(results, assumed, this.rubric);
          return scenarioVerdict(name, trialsOf(results, this.rubric), across, this.rubric);
        }),
      );
    });
    return best !== worst;
  }

  /** Rows are most of a large run's memory, and a scenario's trials repeat many of them. */
  #shared(row: CheckResult): CheckResult {
    const key = JSON.stringify(row);
    const known = this.#rows.get(key);
    if (!known) this.#rows.set(key, row);
    return known ?? row;
  }

  #summary(): RunResult["summary"] {
    const verdicts = { pass: 0, fail: 0, invalid: 0, error: 0, unscored: 0 };
    const simulator = noSimulation();
    const engines = new Set<string>();
    let messages = 0;
    for (const result of this.#results) {
      verdicts[result.verdict] += 1;
      messages += result.messages;
      for (const engine of result.engines) engines.add(engine);
      for (const source of ["firstDrafts", "redrafts", "fallbacks", "scripted"] as const) {
        simulator[source] += result.simulator[source];
      }
      for (const [guard, count] of Object.entries(result.simulator.objections)) {
        simulator.objections[guard] = (simulator.objections[guard] ?? 0) + count;
      }
    }
    const sorted = Float64Array.from(this.#latencies).sort();
    const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    return {
      verdicts,
      latency: sorted.length > 0 ? { medianMs: at(0.5), p95Ms: at(0.95), maxMs: at(1) } : undefined,
      messages,
      durationMs: Math.max(0, this.#ended - this.#began),
      engines: [...engines],
      simulator,
      spend: priced(this.#spend, this.run.settings.prices),
    };
  }
}
