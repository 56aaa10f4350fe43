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

/** A bar on a terminal. Elsewhere, a plain line for each tenth of the run and whenever it has been quiet. */
export async function showProgress(): Promise<ProgressDisplay> {
  const describe = describer();
  const bar = process.stderr.isTTY ? await openBar() : undefined;
  let last: { at: number; tenth: number } | undefined;
  return {
    update(progress) {
      const status = describe(progress);
      const now = { at: Date.now(), tenth: Math.floor((10 * progress.done) / progress.total) || 0 };
      if (!last) {
        say(`Run ${progress.runId}: ${count(progress.total, "conversation")}`);
        last = now;
      }
      if (bar) return bar.update(progress.share, status);
      if (now.tenth === last.tenth && now.at - last.at < LINE_EVERY_MS) return;
      say(status);
      last = now;
    },
    stop: () => bar?.stop(),
  };
}
