import { setTimeout as sleep } from "node:timers/promises";

/** Only so that a failure names what never happened. Nothing is expected to take this long. */
const GIVE_UP_MS = 60_000;

/** Waits for something to become true. */
export async function until(what: string, isSo: () => unknown): Promise<void> {
  const deadline = performance.now() + GIVE_UP_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(25);
  }
}
