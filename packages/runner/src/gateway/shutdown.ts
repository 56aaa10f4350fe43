import { CallError, type Stop } from "@doubleblind/core";

/** Unwinds a conversation when its run stops. Nothing is logged for it: resuming carries on. */
export class Halted extends Error {}

/** Stops a run: no new call starts, and calls under way get a little time to be answered and logged. */
export class Shutdown {
  #stop: Stop | undefined;
  #grace: NodeJS.Timeout | undefined;
  readonly #calls = new Set<(error: Error) => void>();

  constructor(private readonly graceMs: number) {}

  /** Why the run is stopping, if it is. The first cause stands. */
  get stop(): Stop | undefined {
    return this.#stop;
  }

  begin(stop: Stop): void {
    if (this.#stop) return;
    this.#stop = stop;
    // A spent budget is no hurry, and an abandoned answer would have to be bought again.
    if (stop.reason === "budget") return;
    this.#grace = setTimeout(() => {
      for (const abandon of this.#calls) abandon(new Halted());
    }, this.graceMs);
  }

  check(): void {
    if (this.#stop) throw new Halted();
  }

  /** Runs a call until its deadline or the end of the grace, even if it ignores its signal. */
  watch<T>(
    call: (signal: AbortSignal) => Promise<T>,
    deadline?: { ms: number; of: string },
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      const controller = new AbortController();
      const abandon = (error: Error): void => {
        release();
        reject(error);
        controller.abort(error);
      };
      const timer =
        deadline &&
        setTimeout(() => {
          const message = `${deadline.of} did not answer within ${deadline.ms / 1000} s.`;
          abandon(new CallError(message, { kind: "transient" }));
        }, deadline.ms);
      const release = (): void => {
        clearTimeout(timer);
        this.#calls.delete(abandon);
      };
      this.#calls.add(abandon);
      (async () => call(controller.signal))().finally(release).then(resolve, reject);
    });
  }

  release(): void {
    clearTimeout(this.#grace);
  }
}
