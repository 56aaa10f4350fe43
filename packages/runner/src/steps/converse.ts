import {
  type AssessmentRequest,
  CallError,
  type ChatRequest,
  type ConversationEvent,
  type Exchange,
  type Probe,
  type Reply,
  replySchema,
} from "@doubleblind/core";
import { type Attempt, type Delivery, withThinkingApart } from "@doubleblind/core/internal";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { recordReply, withToolRounds } from "./tools.js";
import { closeUser, openCopy, openUser } from "./users.js";

/** Characters. Far above any real reply, and small enough that a runaway target cannot fill the log. */
const LONGEST_REPLY = 1_000_000;

type Answer = Extract<ConversationEvent, { type: "probe.answered" }>["data"];

/** The message in flight certainly never arrived, so a later run may send it as if it were new. */
export class NotDelivered extends CallError {}

/** Makes one paid call to the target, and gives its answer as the log stores it. */
async function timed(
  journal: Journal,
  gateway: Gateway,
  call: (signal: AbortSignal) => Promise<Reply>,
): Promise<Answer & Pick<Reply, "awaitsResults">> {
  let latencyMs = 0;
  const answer = await gateway.call(async (signal) => {
    const start = performance.now();
    const reply = await call(signal);
    latencyMs = Math.round(performance.now() - start);
    return reply;
  }, journal.attempt.capabilities?.idempotent === true);

  const { prompts, ...reply } = gateway.accept(replySchema, answer, "reply");
  const length = reply.reply.length + (reply.thinking?.length ?? 0);
  if (length > LONGEST_REPLY) {
    const message = `The target's reply has ${length} characters; the limit is ${LONGEST_REPLY}.`;
    throw new CallError(message, { kind: "permanent" });
  }
  // Code in this process can answer with what JSON cannot hold. That is no failure of the log.
  try {
    JSON.stringify(reply.toolCalls);
  } catch (cause) {
    throw new CallError("The target's tool calls are not plain JSON.", {
      kind: "permanent",
      cause,
    });
  }
  await gateway.charge(reply.model, reply.usage);
  return {
    ...withThinkingApart(reply),
    latencyMs,
    prompts: prompts?.map(({ role, messages }) => ({
      role,
      // Line by line, so that history which the target repeats in every prompt is stored once.
      prompt: journal.state.texts.pack(
        messages.map((message) => ({ role: message.role, parts: message.content.split("\n") })),
      ),
    })),
  };
}

/** Waits for the budget and the rate limit. Stopping here leaves nothing in doubt. */
export async function awaitTurn(journal: Journal, gateway: Gateway): Promise<void> {
  await gateway.admit();
  if (gateway.options.limiter) await journal.commit();
  await gateway.shutdown.watch((signal) => gateway.limiter.acquire(signal));
}

export async function startSession(
  journal: Journal,
  gateway: Gateway,
  userId: string,
): Promise<string> {
  const { target } = gateway;
  const sessionId = gateway.newId();
  if (target.startSession) {
    await journal.commit();
    await gateway.call(async (signal) => target.startSession?.({ userId, sessionId, signal }));
  }
  return sessionId;
}

/** Gets the examiner's first question. A target that has none leaves it to the topic's prompt. */
export async function openAssessment(
  journal: Journal,
  gateway: Gateway,
  { topic, maxTurns, scale, lesson }: Omit<AssessmentRequest, "userId" | "sessionId">,
): Promise<void> {
  const { target } = gateway;
  const { userId } = journal.attempt;
  const sessionId = await startSession(journal, gateway, userId);
  const request = {
    userId,
    sessionId,
    topic,
    maxTurns,
    ...(scale && { scale }),
    ...(lesson && { lesson }),
  };
  const standIn = { reply: topic.prompt };

  let answer: Answer = standIn;
  if (target.startAssessment) {
    await awaitTurn(journal, gateway);
    await journal.commit();
    answer = await timed(
      journal,
      gateway,
      async (signal) => (await target.startAssessment?.({ ...request, signal })) ?? standIn,
    );
  }
  journal.record({ type: "assessment.opened", data: { ...answer, sessionId } });
}

function sessionSoFar(
  { past, turns, exchanges }: Attempt,
  { sessionId, chat }: Delivery,
): Exchange[] {
  if (chat === undefined)
    return exchanges.slice(turns.findLastIndex((turn) => turn.sessionId !== sessionId) + 1);
  return past.sent
    .filter((sent) => sent.chat === chat)
    .map(({ message, reply }) => ({ message, reply }));
}

function requestFor({ attempt, simulation, underway }: Journal, delivery: Delivery): ChatRequest {
  const { userId, sessionId, message, key, sentAt } = delivery;
  return {
    userId,
    sessionId,
    message,
    ...(sentAt && { sentAt }),
    idempotencyKey: key,
    history: sessionSoFar(attempt, delivery),
    ...simulation.briefing?.(underway),
  };
}

/** Delivers the message whose intent is in the journal. */
export async function deliver(journal: Journal, gateway: Gateway): Promise<void> {
  const delivery = journal.attempt.inFlight;
  if (!delivery) throw new Error("No message is waiting to be delivered.");
  await journal.commit();
  const request = withToolRounds(requestFor(journal, delivery), journal, delivery);
  const { awaitsResults, ...answer } = await timed(journal, gateway, (signal) =>
    gateway.target.send({ ...request, signal }),
  ).catch((error: unknown) => {
    // Under an idempotency key an earlier try may have arrived, and the key has to be kept.
    const onlyTry = !journal.attempt.capabilities?.idempotent && !delivery.rounds;
    throw error instanceof CallError && error.undelivered && onlyTry
      ? new NotDelivered(error.message, error)
      : error;
  });
  if (delivery.probe) journal.record({ type: "probe.answered", data: answer });
  else if (delivery.chat) journal.record({ type: "history.answered", data: answer });
  else recordReply(journal, answer, awaitsResults);

  const { userId, strangerId } = journal.attempt;
  const wasCopy = delivery.userId !== userId && delivery.userId !== strangerId;
  if (wasCopy) await closeUser(journal, gateway, delivery.userId);
}

/** Sends the composed message of this turn. */
export async function send(
  journal: Journal,
  gateway: Gateway,
  { newSession, sentAt }: { newSession?: boolean; sentAt?: string },
): Promise<void> {
  const { attempt, turn } = journal;
  const current = newSession ? undefined : (attempt.turns.at(-1) ?? attempt.opening)?.sessionId;
  const sessionId = current ?? (await startSession(journal, gateway, attempt.userId));
  await awaitTurn(journal, gateway);
  journal.record({ type: "message.sent", data: { turn, sessionId, key: gateway.newId(), sentAt } });
  await deliver(journal, gateway);
}

/** Sends an unanswered message again under its key. Recovery has made sure that this is safe. */
export async function redeliver(journal: Journal, gateway: Gateway): Promise<void> {
  await awaitTurn(journal, gateway);
  await deliver(journal, gateway);
}

/** Who asks a probe: the second user, a copy of the user made for this probe alone, or the user. */
async function askerOf(
  journal: Journal,
  gateway: Gateway,
  { kind }: Probe,
  snapshot?: string,
): Promise<string> {
  const { userId, strangerId } = journal.attempt;
  if (kind !== "isolation")
    return (
      (snapshot === undefined ? undefined : await openCopy(journal, gateway, snapshot)) ?? userId
    );
  if (strangerId !== undefined) return strangerId;
  const stranger = gateway.newId();
  await openUser(journal, gateway, stranger);
  return stranger;
}

/** Asks a probe in a session of its own, so that only memory can answer it. */
export async function askProbe(
  journal: Journal,
  gateway: Gateway,
  { probe, sentAt, snapshot }: { probe: Probe; sentAt?: string; snapshot?: string },
): Promise<void> {
  const userId = await askerOf(journal, gateway, probe, snapshot);
  const sessionId = await startSession(journal, gateway, userId);
  await awaitTurn(journal, gateway);
  journal.record({
    type: "probe.sent",
    data: { ...probe, userId, sessionId, key: gateway.newId(), sentAt },
  });
  await deliver(journal, gateway);
}
