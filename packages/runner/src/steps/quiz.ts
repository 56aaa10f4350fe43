import type { Step } from "@doubleblind/agents/internal";
import { quizAnswerTo } from "@doubleblind/core/internal";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { nextDraft } from "./drafting.js";

/** Gets one draft of an answer to the quiz. The target hears nothing of it. */
export async function quiz(
  journal: Journal,
  gateway: Gateway,
  { when, portion, cue }: Extract<Step, { do: "quiz" }>,
): Promise<void> {
  const drafted = await nextDraft(journal, gateway, cue, {
    name: `the answer on "${portion}" ${when} the lesson`,
    key: `${when} ${portion}`,
    soFar: quizAnswerTo(journal.state.quiz, { when, portion }),
  });
  if (!drafted) return;
  journal.record(
    "rejected" in drafted
      ? { type: "quiz.rejected", data: { when, portion, ...drafted.rejected } }
      : { type: "quiz.answered", data: { when, portion, ...drafted.composed } },
  );
}
