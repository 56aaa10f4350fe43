import { withAssessedPortion } from "../assessment/assessed-portion.js";
import { splitThinking, withThinkingApart } from "../contracts/thinking.js";
import { LogError } from "../errors.js";
import type { ConversationEvent } from "../events/codec.js";
import type { StoredPrompt } from "../events/prompt.js";
import type { Shown } from "./conversation.js";
import type { Attempt, ConversationState } from "./conversation-state.js";
import { applyMemoryDifference } from "./memory-history.js";
import { noteQuiz } from "./quiz.js";
import { addSpend } from "./spend.js";

type Data<T> = Extract<ConversationEvent, { type: T }>["data"];
type Answer = Data<"probe.answered">;

function expected<T>(value: T | undefined, state: ConversationState, what: string): T {
  if (value !== undefined) return value;
  throw new LogError(`Event ${state.seq} of conversation ${state.plan.id} comes before ${what}.`);
}

const attemptOf = (state: ConversationState): Attempt =>
  expected(state.attempt, state, "any attempt has started");

const speakerOf = ({ plan }: ConversationState): "student" | "persona" =>
  plan.student ? "student" : "persona";

function compositionAt(
  state: ConversationState,
  turn: number,
): ConversationState["compositions"][number] {
  const { turns, opening } = attemptOf(state);
  const answers = turns.at(-1)?.reply ?? opening?.reply;
  state.compositions[turn - 1] ??= { rejected: [], shown: [], answers };
  return expected(state.compositions[turn - 1], state, "its turn");
}

const unpack = (state: ConversationState, role: string, prompt: StoredPrompt): Shown => ({
  role,
  prompt: state.texts.unpack(prompt, attemptOf(state).exchanges),
});

/** Records what a simulated agent was shown, and what asking it cost. */
function noteAgent(
  state: ConversationState,
  role: string,
  {
    turn,
    prompt,
    call,
    judged,
  }: Pick<Data<"message.composed">, "turn" | "prompt" | "call" | "judged">,
): void {
  if (prompt) compositionAt(state, turn).shown.push(unpack(state, role, prompt));
  if (call) addSpend(state.spend, { role, calls: 1, ...call });
  if (judged) addSpend(state.spend, { role: "judge", ...judged });
}

/** Records what an answer cost, and gives what the target's own agents were shown. */
function noteTarget(
  state: ConversationState,
  { model, usage, latencyMs, prompts }: Answer,
): Shown[] {
  // An answer with no latency was imported or copied, and no call was made for it.
  if (latencyMs !== undefined) addSpend(state.spend, { role: "target", model, calls: 1, usage });
  return prompts?.map(({ role, prompt }) => unpack(state, role, prompt)) ?? [];
}

function inherit(state: ConversationState, data: Data<"conversation.inherited">): void {
  const replies = data.turns.map((turn) => splitThinking(turn.reply).text);
  state.origin = { id: data.from, replies };
  state.compositions = data.turns.map(({ message, source, intent }, index) => ({
    message,
    source,
    intent,
    rejected: [],
    shown: [],
    inherited: true,
    answers: index === 0 ? data.opening && splitThinking(data.opening).text : replies[index - 1],
  }));
  state.quiz = (data.quiz ?? []).map((answer) => ({
    ...answer,
    when: "before",
    rejected: [],
    shown: [],
    inherited: true,
  }));
}

function completeTurn(state: ConversationState, data: Data<"target.replied">): void {
  const attempt = attemptOf(state);
  const { message, sessionId, sentAt } = expected(attempt.inFlight, state, "its message was sent");
  const composition = compositionAt(state, data.turn);
  const { scenario } = state.plan;
  // Older logs hold the thinking inside the reply.
  const { reply, thinking } = withThinkingApart(data);
  attempt.turns.push({
    number: data.turn,
    sessionId,
    sentAt,
    message,
    source: expected(composition.source, state, "its message was composed"),
    nudge: composition.nudge,
    intent: composition.intent,
    objections: composition.objections,
    inherited: composition.inherited,
    rejected: composition.rejected,
    shown: [...composition.shown, ...noteTarget(state, data)],
    reply,
    thinking,
    latencyMs: data.latencyMs,
    engines: data.engines,
    toolCalls: data.toolCalls,
    state:
      "topic" in scenario
        ? withAssessedPortion(data.state, attempt.turns, scenario.topic)
        : data.state,
    complete: data.complete,
    grade: data.grade,
    rawGrade: data.rawGrade,
    credit: data.credit,
  });
  // As logged, since stored prompts are rebuilt from these.
  attempt.exchanges.push({ message, reply: data.reply });
  attempt.inFlight = undefined;
}

function completePastMessage(state: ConversationState, data: Answer): void {
  const attempt = attemptOf(state);
  const {
    message,
    sessionId,
    chat = 0,
  } = expected(attempt.inFlight, state, "its message was sent");
  noteTarget(state, data);
  attempt.past.sent.push({ chat, sessionId, message, reply: data.reply });
  attempt.inFlight = undefined;
  attempt.observed = -1;
}

/**
 * Folds one event into the state. It works in place, because copying would make a long
 * conversation quadratic, and it depends on nothing but its arguments.
 */
export function evolve(state: ConversationState, event: ConversationEvent, at: string): void {
  const { type, data } = event;
  state.seq += 1;
  state.startedAt ??= at;
  state.endedAt = at;

  switch (type) {
    case "conversation.inherited":
      inherit(state, data);
      break;
    case "attempt.started":
      state.status = "running";
      state.attempts += 1;
      state.quiz = state.quiz.filter(({ when }) => when === "before");
      state.attempt = {
        userId: data.userId,
        past: { ingested: 0, sent: [] },
        turns: [],
        exchanges: [],
        observed: 0,
        snapshots: new Map(),
        searches: [],
        probes: [],
        resumes: [],
      };
      break;
    case "conversation.resumed":
      state.status = "running";
      state.reason = undefined;
      if (state.attempt) {
        const { turns, probes } = state.attempt;
        state.attempt.resumes.push({ turns: turns.length, probes: probes.length });
      }
      break;
    case "user.opened":
      attemptOf(state).capabilities = data.capabilities;
      break;
    case "history.offered":
      attemptOf(state).past.inDoubt = true;
      break;
    case "history.ingested": {
      const attempt = attemptOf(state);
      // A fork that starts from a snapshot has the history with no call made.
      if (attempt.past.inDoubt) addSpend(state.spend, { role: "target", calls: 1 });
      attempt.past = { ...attempt.past, ingested: data.chat, inDoubt: false };
      attempt.observed = -1;
      break;
    }
    case "history.declined": {
      const attempt = attemptOf(state);
      attempt.past = { ...attempt.past, declined: true, inDoubt: false };
      break;
    }
    case "history.sent": {
      const attempt = attemptOf(state);
      const { text: message, ...delivery } = data;
      attempt.inFlight = { userId: attempt.userId, message, ...delivery };
      break;
    }
    case "history.answered":
      completePastMessage(state, data);
      break;
    case "assessment.opened":
      noteTarget(state, data);
      attemptOf(state).opening = {
        reply: splitThinking(data.reply).text,
        sessionId: data.sessionId,
      };
      break;
    case "director.nudged": {
      const composition = compositionAt(state, data.turn);
      composition.nudge = data.nudge;
      if (data.rejected) composition.rejected.push({ role: "director", ...data.rejected });
      noteAgent(state, "director", data);
      break;
    }
    case "draft.rejected": {
      const { text, objections } = data;
      compositionAt(state, data.turn).rejected.push({ role: speakerOf(state), text, objections });
      noteAgent(state, speakerOf(state), data);
      break;
    }
    case "message.composed": {
      const { text: message, source, intent, objections } = data;
      Object.assign(compositionAt(state, data.turn), { message, source, intent, objections });
      noteAgent(state, speakerOf(state), data);
      break;
    }
    case "messages.discarded":
      state.compositions.length = data.from - 1;
      break;
    case "message.sent": {
      const attempt = attemptOf(state);
      const message = expected(compositionAt(state, data.turn).message, state, "its message");
      attempt.inFlight = {
        userId: attempt.userId,
        sessionId: data.sessionId,
        key: data.key,
        sentAt: data.sentAt,
        message,
      };
      break;
    }
    case "tools.played": {
      const delivery = expected(attemptOf(state).inFlight, state, "its message was sent");
      const { reply, toolCalls = [], thinking, latencyMs } = data;
      noteTarget(state, data);
      delivery.rounds = [...(delivery.rounds ?? []), { reply, toolCalls, thinking, latencyMs }];
      break;
    }
    case "target.replied":
      completeTurn(state, data);
      break;
    case "memory.observed": {
      const attempt = attemptOf(state);
      attempt.observed = data.turn;
      attempt.memory = applyMemoryDifference(attempt.memory, data, data.turn);
      if (data.snapshot !== undefined) attempt.snapshots.set(data.turn, data.snapshot);
      break;
    }
    case "search.answered":
      attemptOf(state).searches.push(data);
      break;
    case "probe.sent": {
      const attempt = attemptOf(state);
      const { userId, sessionId, key, sentAt, ...probe } = data;
      attempt.inFlight = { userId, sessionId, key, sentAt, message: probe.question, probe };
      if (probe.kind === "isolation" && userId !== attempt.userId) attempt.strangerId = userId;
      break;
    }
    case "probe.answered": {
      const attempt = attemptOf(state);
      const probe = expected(attempt.inFlight?.probe, state, "its probe was sent");
      noteTarget(state, data);
      const { reply, thinking, latencyMs } = withThinkingApart(data);
      const isCopy = probe.kind !== "isolation" && attempt.inFlight?.userId !== attempt.userId;
      attempt.probes.push({
        ...(isCopy && { fromSnapshot: true }),
        reply,
        thinking,
        latencyMs,
        sentAt: attempt.inFlight?.sentAt,
        ...probe,
      });
      attempt.inFlight = undefined;
      break;
    }
    case "quiz.rejected":
    case "quiz.answered":
      noteQuiz(state, event);
      break;
    case "stranger.observed":
      attemptOf(state).stranger = data;
      break;
    case "conversation.ended":
      state.status = data.outcome;
      state.reason = data.reason;
      if (data.undelivered && state.attempt) {
        state.attempt.inFlight = undefined;
        state.attempt.past.inDoubt = false;
      }
      break;
    default: {
      event satisfies never;
    }
  }
}
