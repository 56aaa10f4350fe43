import { once } from "node:events";
import { EXIT } from "./exit.js";
import { say } from "./output/output.js";

/** A terminal sends Ctrl-C to us and to `npm`, which passes it on: one press can arrive twice. */
const ECHO_MS = 500;

/** Aborted by the first Ctrl-C or SIGTERM. The second ends the process, which loses nothing logged. */
export function interruption(notice?: string): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  const onSignal = (): void => {
    if (controller.signal.aborted) {
      if (Date.now() - first > ECHO_MS) process.exit(EXIT.interrupted);
      return;
    }
    first = Date.now();
    if (notice) say(`\n${notice}`);
    controller.abort();
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return controller.signal;
}

/** For servers, which run until they are told to stop. */
export async function untilInterrupted(): Promise<void> {
  await once(interruption(), "abort");
}
