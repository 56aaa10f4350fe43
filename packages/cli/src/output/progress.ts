import type { RunControls } from "@doubleblind/harness";
import { openBar } from "./bar.js";
import { count, say } from "./output.js";

type Progress = Parameters<NonNullable<RunControls["onProgress"]>>[0];

/** Shows a run's progress on standard error. */
export interface ProgressDisplay {
  update(progress: Progress): void;
  stop(): void;
}

const LINE_EVERY_MS = 10_000;

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}m ${seconds % 60}s`
    : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Time left comes from the pace of this command, not from what a resumed run had already done. */
function describer(): (progress: Progress) => string {
  let base: { at: number; share: number } | undefined;
  return ({ done, total, running, tokens, share }) => {
    if (running > 0) base ??= { at: Date.now(), share };
    const gained = base ? share - base.share : 0;
    const left = base && gained > 0 && share < 1 && ((Date.now() - base.at) * (1 - share)) / gained;
    const parts = [
      `${done}/${total} done`,
      `${running} running`,
      `${tokens.toLocaleString("en")} tokens`,
    ];
    return [...parts, ...(left ? [`${clock(left)} left`] : [])].join(", ");
  };
}

/** Runs that are driven side by side, as one. */
function together(runs: readonly Progress[]): Progress {
  const sum = (figure: Exclude<keyof Progress, "runId" | "variant">): number =>
    runs.reduce((sofar, run) => sofar + run[figure], 0);
  const counts = { total: sum("total"), done: sum("done"), running: sum("running") };
  return { runId: "", ...counts, tokens: sum("tokens"), share: sum("share") / runs.length };
}

/** A bar on a terminal. Elsewhere, a plain line for each tenth of the run and whenever it has been quiet. */
export async function showProgress(): Promise<ProgressDisplay> {
  const describe = describer();
  const bar = process.stderr.isTTY ? await openBar() : undefined;
  let last: { at: number; tenth: number } | undefined;
  const runs = new Map<string, Progress>();
  return {
    update(own) {
      const name = own.variant ? `${own.runId} (${own.variant})` : own.runId;
      if (!runs.has(own.runId)) say(`Run ${name}: ${count(own.total, "conversation")}`);
      const progress = together([...runs.set(own.runId, own).values()]);
      const status = describe(progress);
      const now = { at: Date.now(), tenth: Math.floor((10 * progress.done) / progress.total) || 0 };
      last ??= now;
      if (bar) return bar.update(progress.share, status);
      if (now.tenth === last.tenth && now.at - last.at < LINE_EVERY_MS) return;
      say(status);
      last = now;
    },
    stop: () => bar?.stop(),
  };
}
