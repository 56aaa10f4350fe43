import { setImmediate } from "node:timers/promises";

/** The most of our own work that an answer waits behind before its clock is stopped. */
const SLICE_MS = 3;

/**
 * Conversations share a thread, and a target's latency is taken on it. Ten steps in a row would add
 * their time to every call under way, so steps run in slices, with the sockets read in between.
 */
export class TimeSlices {
  #began = Number.NEGATIVE_INFINITY;
  #next: Promise<void> | undefined;

  async run<T>(step: () => Promise<T>): Promise<T> {
    while (performance.now() - this.#began > SLICE_MS) {
      this.#next ??= setImmediate().then(() => {
        this.#next = undefined;
        this.#began = performance.now();
      });
      await this.#next;
    }
    return step();
  }
}
