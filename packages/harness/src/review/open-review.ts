import type { Review } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import pLimit from "p-limit";
import { refreshScore } from "../scoring/note-score.js";
import { appendLabel } from "./label-row.js";
import { measureAgreement } from "./labelled.js";
import { type ReviewOptions, reviewQueue } from "./queue.js";

/** Opens a log to a person's labels. Each is in the log before `label` answers. No judge is called. */
export function openReview({ sample = 20, by, ...options }: ReviewOptions): Review {
  const inTurn = pLimit(1);
  return {
    queue: (run) => reviewQueue(run, sample, options),
    agreement: (run) => measureAgreement(run, options),
    async label(conversation, label) {
      const { runId, ...outcome } = await appendLabel(
        conversation,
        { ...label, by: label?.by ?? by },
        options,
      );
      // Scoring a large run takes longer than a person should wait for the next row.
      inTurn(() => refreshScore(options.log, runId, options)).catch((error: unknown) =>
        options.onWarning?.(
          `The label is kept, but listings lack the verdict. ${messageOf(error)}`,
        ),
      );
      return outcome;
    },
    close: () => inTurn(() => undefined),
  };
}
