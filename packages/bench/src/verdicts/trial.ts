import {
  CallError,
  type CheckResult,
  type Conversation,
  type Log,
  type Model,
  replay,
} from "@doubleblind/core";
import { type RunOptions, runScenario, type ScenarioSource } from "@doubleblind/harness";

/** Who answers beside the rules. */
export interface Setup {
  log: Log;
  reader?: string;
  judge?: Model;
  secondOpinion?: "always";
}

/** One labelled text, set in a conversation of its own. */
export interface Trial {
  scenario: ScenarioSource;
  target: RunOptions["target"];
  /** Voices the simulated person, where it is a draft that is on trial. */
  persona?: Model;
  /** The labelled words. A judge is paid only for questions about them. */
  text: string;
  /** The check whose row is on trial. A draft has none. */
  check?: string;
  /** What the harness made of the text. Absent where it gave no row. */
  decision(rows: CheckResult[], conversation: Conversation): Decision | undefined;
}

export type Decision = Pick<CheckResult, "status" | "unsure" | "decidedBy" | "reason">;

/** The gravest of the rows that were decided, or else one that waits for an answer. */
export function gravest(rows: readonly CheckResult[]): CheckResult | undefined {
  return ["fail", "warn", "pass", "unscored"].flatMap((status) =>
    rows.filter((row) => row.status === status),
  )[0];
}

/** A prompt may quote only a part of the text, and escapes it. */
function confined(judge: Model, text: string): Model {
  const runs = text.split(/[^\p{L}\p{N} ]/u).map((run) => run.trim());
  const longest = Math.max(...runs.map(({ length }) => length));
  const telling = runs.filter(({ length }) => length >= Math.min(longest, 16));
  return {
    name: judge.name,
    async complete(request) {
      const shown = request.messages[1]?.content ?? "";
      const material = shown.slice(shown.indexOf('"material"'), shown.lastIndexOf("\n}"));
      if (telling.some((run) => material.includes(run))) return judge.complete(request);
      throw new CallError("It is not the text on trial.", { kind: "permanent" });
    },
  };
}

/** Plays a trial through the public library, as any run would go. */
export async function hold(trial: Trial, setup: Setup): Promise<Decision | undefined> {
  const { log, reader, judge, secondOpinion } = setup;
  const { scenario, target, persona, text, check } = trial;
  const rubric = { secondOpinion: !check && "auto", checks: {} } as const;
  const { runId, conversations } = await runScenario(scenario, {
    target,
    log,
    reader,
    models: { persona, judge: judge && confined(judge, text) },
    rubric: check
      ? { ...rubric, checks: { [check]: { secondOpinion: secondOpinion ?? "auto" } } }
      : rubric,
  });
  const rows = conversations[0]?.checks.filter(({ id }) => id === check) ?? [];
  for await (const conversation of replay(log, runId)) return trial.decision(rows, conversation);
  return undefined;
}
