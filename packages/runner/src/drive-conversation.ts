import { CallError, type ConversationState, LogError, messageOf } from "@doubleblind/core";
import { Halted } from "./brake.js";
import { direct, draft } from "./compose.js";
import { askProbe, NotDelivered, openAssessment, openUser, redeliver, send } from "./converse.js";
import { Journal } from "./journal.js";
import { type NextStep, nextStep } from "./next-step.js";
import { observe, search } from "./observe.js";
import type { Outside } from "./outside.js";
import { reasonToRepeat, reasonToRestart, sessionInDoubt } from "./recover.js";

/** Best effort: the conversation is safe in the log whether or not the target tidies up. */
async function closeUsers(journal: Journal, outside: Outside): Promise<void> {
  const { target } = outside;
  const { attempt } = journal.state;
  await journal.commit();
  if (!target.closeUser) return;
  for (const userId of [attempt?.userId, attempt?.strangerId]) {
    if (userId === undefined) continue;
    await outside
      .call(async (signal) => target.closeUser?.({ userId, signal }), false)
      .catch(() => {});
  }
}

async function startAttempt(journal: Journal, outside: Outside, reason?: string): Promise<void> {
  if (journal.state.attempt) await closeUsers(journal, outside);
  journal.record({ type: "attempt.started", data: { userId: outside.newId(), reason } });
}

async function perform(step: NextStep, journal: Journal, outside: Outside): Promise<void> {
  const { scenario } = journal.state.plan;
  switch (step.do) {
    case "start-attempt":
      return startAttempt(journal, outside);
    case "open-user": {
      const capabilities = await outside.capabilities();
      await openUser(journal, outside, journal.attempt.userId);
      return journal.record({ type: "user.opened", data: { capabilities } });
    }
    case "open-assessment":
      if (scenario.kind !== "assessment") throw new Error("Only an assessment is opened.");
      return openAssessment(journal, outside, scenario);
    case "discard-messages":
      return journal.record({ type: "messages.discarded", data: { from: journal.turn } });
    case "direct":
      return direct(journal, outside);
    case "draft":
      return draft(journal, outside);
    case "send":
      return send(journal, outside);
    case "redeliver":
      return redeliver(journal, outside);
    case "observe":
      return observe(journal, outside);
    case "search":
      return search(journal, outside, step.query);
    case "probe":
      return askProbe(journal, outside, step.probe);
    case "finish": {
      const reason = reasonToRepeat(journal.state, journal.attempt);
      if (reason) return startAttempt(journal, outside, reason);
      return journal.record({ type: "conversation.ended", data: { outcome: "completed" } });
    }
  }
}

async function pickUp(journal: Journal, outside: Outside): Promise<void> {
  // Committed before anything else, so that whoever drove this conversation loses the next append.
  journal.record({ type: "conversation.resumed", data: {} });
  await journal.commit();
  const reason = journal.state.attempt && (await reasonToRestart(journal, outside));
  if (reason) await startAttempt(journal, outside, reason);
}

async function loop(journal: Journal, outside: Outside): Promise<void> {
  const { state } = journal;
  if (state.status !== "pending") await pickUp(journal, outside);
  for (let step = nextStep(state); step; step = nextStep(state)) {
    outside.brake.check();
    try {
      await perform(step, journal, outside);
    } catch (error) {
      const refused = error instanceof CallError && error.kind === "permanent";
      if (!(refused && state.attempt?.inFlight && sessionInDoubt(state))) throw error;
      await startAttempt(
        journal,
        outside,
        "The examiner no longer knew the session after the stop.",
      );
    }
  }
}

/** Whether a conversation has anything left to do. One that ended in `error` is tried again. */
export const isUnfinished = ({ status }: ConversationState): boolean =>
  status !== "completed" && status !== "invalid";

/** Takes one conversation as far as it will go. Only the log's own failures are thrown. */
export async function advance(state: ConversationState, outside: Outside): Promise<void> {
  if (!isUnfinished(state) || outside.brake.stop) return;
  const journal = new Journal(state, outside.options.log, outside.now);
  try {
    await loop(journal, outside);
  } catch (error) {
    if (error instanceof LogError) throw error;
    if (!(error instanceof Halted)) {
      const reason = outside.redact(messageOf(error));
      const call = error instanceof CallError ? error : undefined;
      if (call?.kind === "fatal") outside.brake.pull({ reason: "fault", detail: reason });
      const undelivered = error instanceof NotDelivered;
      journal.record({
        type: "conversation.ended",
        data: { outcome: "error", reason, undelivered },
      });
    }
  }
  await journal.commit();
  if (!isUnfinished(state)) await closeUsers(journal, outside);
}
