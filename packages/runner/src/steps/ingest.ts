import { CallError, type IngestRequest } from "@doubleblind/core";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { awaitTurn, deliver, NotDelivered, startSession } from "./converse.js";

/** Gives the target one chat of the fixed history, whole. */
export async function ingest(
  journal: Journal,
  gateway: Gateway,
  { chat, sentAt, messages }: Pick<IngestRequest, "sentAt" | "messages"> & { chat: number },
): Promise<void> {
  const sessionId = gateway.newId();
  const request = {
    userId: journal.attempt.userId,
    sessionId,
    ...(sentAt && { sentAt }),
    messages,
  };
  await awaitTurn(journal, gateway);
  journal.record({ type: "history.offered", data: { chat, sessionId } });
  await journal.commit();
  // It has no idempotency key, so it is tried again only if it never arrived.
  const answer = await gateway
    .call(async (signal) => gateway.target.ingest?.({ ...request, signal }), false)
    .catch((error: unknown) => {
      throw error instanceof CallError && error.undelivered
        ? new NotDelivered(error.message, error)
        : error;
    });
  journal.record({
    type: answer === false ? "history.declined" : "history.ingested",
    data: { chat },
  });
}

/** Sends one user message of the fixed history. Each past chat is a session of its own. */
export async function sendPast(
  journal: Journal,
  gateway: Gateway,
  { chat, text, sentAt }: { chat: number; text: string; sentAt?: string },
): Promise<void> {
  const { userId, past } = journal.attempt;
  const last = past.sent.at(-1);
  const sessionId =
    last?.chat === chat ? last.sessionId : await startSession(journal, gateway, userId);
  await awaitTurn(journal, gateway);
  journal.record({
    type: "history.sent",
    data: { chat, text, sessionId, key: gateway.newId(), sentAt },
  });
  await deliver(journal, gateway);
}
