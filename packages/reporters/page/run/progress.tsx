import type { ConversationResult } from "@doubleblind/core";
import type { VNode } from "preact";
import { figure } from "../../src/text/figures.js";
import { joined } from "../../src/text/wording.js";
import type { Overview } from "../../src/views/run-views.js";
import { Meter } from "../parts/layout.js";

const WORDS = {
  live: { pending: "waiting", running: "running" },
  stopped: { pending: "not begun", running: "cut short" },
};

/** What to call a conversation that is not over, which depends on whether its run still goes. */
export function stateWord(
  state: NonNullable<ConversationResult["unfinished"]>,
  live: boolean,
): string {
  return WORDS[live ? "live" : "stopped"][state];
}

/** How far a run has got, and how to finish one that has stopped. */
export function Progress({ run, live }: { run: Overview; live: boolean }): VNode | null {
  const { runId, stopped, conversations, pending, running, summary } = run;
  const done = conversations - pending - running;
  const errors = summary.verdicts.error - pending - running;
  if (!live && !stopped && done === conversations && errors === 0) return null;
  const counts = joined(
    [
      `${figure(done)} of ${figure(conversations)} done`,
      running && `${figure(running)} ${stateWord("running", live)}`,
      pending && `${figure(pending)} ${stateWord("pending", live)}`,
      errors && `${figure(errors)} ended in error`,
    ],
    ", ",
  );
  return (
    <div class={live ? "notice live" : "notice"} role="status">
      <p>
        <b>{counts}.</b> {live && "The page follows the run as it goes."}
        {!live && stopped && `The run stopped early (${stopped.reason}). ${stopped.detail ?? ""}`}
      </p>
      {done < conversations && <Meter share={done / conversations} />}
      {!live && (
        <p>
          To finish it: <code>doubleblind resume {runId}</code>, with the run's{" "}
          <code>--target</code> if that was a file or a module.
        </p>
      )}
    </div>
  );
}
