import { CallError, LogError } from "@doubleblind/core";
import { type ConversationState, messageOf } from "@doubleblind/core/internal";
import type { Gateway } from "../gateway/gateway.js";
import { Halted } from "../gateway/shutdown.js";
import { direct, draft } from "../steps/compose.js";
import { askProbe, NotDelivered, openAssessment, redeliver, send } from "../steps/converse.js";
import { ingest, sendPast } from "../steps/ingest.js";
import { observe, observeStranger, search } from "../steps/observe.js";
import { quiz } from "../steps/quiz.js";
import { reasonToRestart } from "../steps/recover.js";
import { closeUser, openUser } from "../steps/users.js";
import { Journal } from "./journal.js";
import { type NextStep, nextStep } from "./next-step.js";

async function closeUsers(journal: Journal, gateway: Gateway): Promise<void> {
  const { attempt } = journal.state;
  await journal.commit();
  for (const userId of [attempt?.userId, attempt?.strangerId]) {
    if (userId !== undefined) await closeUser(journal, gateway, userId);
  }
}

async function startAttempt(journal: Journal, gateway: Gateway, reason?: string): Promise<void> {
  if (journal.state.attempt) await closeUsers(journal, gateway);
  journal.record({ type: "attempt.started", data: { userId: gateway.newId(), reason } });
}

async function perform(step: NextStep, journal: Journal, gateway: Gateway): Promise<void> {
  switch (step.do) {
    case "start-attempt":
      return startAttempt(journal, gateway);
    case "open-user": {
      const capabilities = await gateway.capabilities();
      await openUser(journal, gateway, journal.attempt.userId);
      return journal.record({ type: "user.opened", data: { capabilities } });
    }
    case "open-assessment":
      return openAssessment(journal, gateway, step);
    case "discard-messages":
      return journal.record({ type: "messages.discarded", data: { from: journal.turn } });
    case "ingest":
      return ingest(journal, gateway, step);
    case "send-past":
      return sendPast(journal, gateway, step);
    case "direct":
      return direct(journal, gateway);
    case "draft":
      return draft(journal, gateway);
    case "send":
      return send(journal, gateway, step);
    case "redeliver":
      return redeliver(journal, gateway);
    case "observe":
      return observe(journal, gateway);
    case "search":
      return search(journal, gateway, step);
    case "probe":
      return askProbe(journal, gateway, step);
    case "observe-stranger":
      return observeStranger(journal, gateway, step);
    case "quiz":
      return quiz(journal, gateway, step);
    case "finish": {
      const reason = journal.simulation.recovery.onFinish?.(journal.underway);
      if (reason) return startAttempt(journal, gateway, reason);
      return journal.record({ type: "conversation.ended", data: { outcome: "completed" } });
    }
  }
}

async function resume(journal: Journal, gateway: Gateway): Promise<void> {
  // Committed before anything else, so that whoever drove this conversation loses the next append.
  journal.record({ type: "conversation.resumed", data: {} });
  await journal.commit();
  const reason = journal.state.attempt && (await reasonToRestart(journal, gateway));
  if (reason) await startAttempt(journal, gateway, reason);
}

async function loop(journal: Journal, gateway: Gateway): Promise<void> {
  const { state } = journal;
  if (state.status !== "pending") await resume(journal, gateway);
  for (let step = nextStep(state); step; step = nextStep(state)) {
    const next = step;
    try {
      await gateway.slices.run(() => {
        gateway.shutdown.check();
        return perform(next, journal, gateway);
      });
    } catch (error) {
      const refused = error instanceof CallError && error.kind === "permanent";
      const reason =
        refused &&
        state.attempt?.inFlight &&
        journal.simulation.recovery.onRefusal?.(journal.underway);
      if (!reason) throw error;
      await startAttempt(journal, gateway, reason);
    }
  }
}

/** Whether a conversation has anything left to do. One that ended in `error` is tried again. */
export const isUnfinished = ({ status }: ConversationState): boolean =>
  status !== "completed" && status !== "invalid";

/** Takes one conversation as far as it will go. Only the log's own failures are thrown. */
export async function advance(state: ConversationState, gateway: Gateway): Promise<void> {
  if (!isUnfinished(state) || gateway.shutdown.stop) return;
  const journal = new Journal(state, gateway.options.log, gateway.now);
  try {
    await loop(journal, gateway);
  } catch (error) {
    if (error instanceof LogError) throw error;
    if (!(error instanceof Halted)) {
      const reason = gateway.redact(messageOf(error));
      const call = error instanceof CallError ? error : undefined;
      if (call?.kind === "fatal") gateway.shutdown.begin({ reason: "fault", detail: reason });
      const undelivered = error instanceof NotDelivered;
      journal.record({
        type: "conversation.ended",
        data: { outcome: "error", reason, undelivered },
      });
    }
  }
  await journal.commit();
  if (!isUnfinished(state)) await closeUsers(journal, gateway);
}
