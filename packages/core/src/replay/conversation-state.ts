import type { Capabilities } from "../contracts/protocol.js";
import type { Exchange, ToolRound } from "../contracts/target.js";
import type { Probe } from "../events/conversation-events.js";
import { PromptTexts } from "../events/prompt.js";
import type {
  AnsweredProbe,
  Composition,
  Conversation,
  MemoryHistory,
  PlannedConversation,
  QuizAnswer,
  Search,
  Spend,
  StrangerView,
  Turn,
} from "./conversation.js";

/** A message that was logged as sent and has no logged answer. */
export interface Delivery {
  userId: string;
  sessionId: string;
  key: string;
  message: string;
  sentAt?: string;
  probe?: Probe;
  /** The chat of the fixed history that it is from. */
  chat?: number;
  /** The answers so far, each of which awaited the results of its calls. */
  rounds?: (ToolRound & Pick<Turn, "thinking" | "latencyMs">)[];
}

/** How far a scenario's fixed history has reached the target. */
export interface PastDelivery {
  /** How many chats `ingest` has taken, from the oldest. */
  ingested: number;
  /** A chat went to `ingest`, and no answer is logged. */
  inDoubt?: boolean;
  /** The target turned out to have no `ingest`. */
  declined?: boolean;
  /** The user's messages of the other chats, sent one by one. */
  sent: (Exchange & { chat: number; sessionId: string })[];
}

/** What passed between one user and the target. A new attempt starts all of it again. */
export interface Attempt {
  userId: string;
  /** Absent until the user has been opened. */
  capabilities?: Capabilities;
  opening?: { reply: string; sessionId: string };
  past: PastDelivery;
  turns: Turn[];
  /** The bare text of `turns`, which prompts refer to. */
  exchanges: Exchange[];
  inFlight?: Delivery;
  /** The last turn after which memory was looked at. It is -1 while a fixed history has gone unseen. */
  observed: number;
  memory?: MemoryHistory;
  /** The target's snapshot tokens, by turn. */
  snapshots: Map<number, string>;
  searches: Search[];
  probes: AnsweredProbe[];
  /** The second user, who asks the isolation probes. */
  strangerId?: string;
  stranger?: StrangerView;
  /** How far the attempt had come each time that it was picked up after a stop. */
  resumes: { turns: number; probes: number }[];
}

/** All that the events of a conversation say: enough to score it, and to carry it on. */
export interface ConversationState {
  plan: PlannedConversation;
  /** The number of events folded so far. */
  seq: number;
  status: Conversation["status"];
  reason?: string;
  attempts: number;
  attempt?: Attempt;
  /** By turn, from 0. They outlive an attempt, so that no message is paid for twice. */
  compositions: (Composition & { answers?: string })[];
  /** The answers from before a lesson outlive an attempt too. */
  quiz: QuizAnswer[];
  origin?: { id: string; replies: string[] };
  texts: PromptTexts;
  spend: Spend[];
  startedAt?: string;
  endedAt?: string;
}

/** The state of a conversation that has no events. */
export function initialState(plan: PlannedConversation): ConversationState {
  return {
    plan,
    seq: 0,
    status: "pending",
    attempts: 0,
    compositions: [],
    quiz: [],
    texts: new PromptTexts(),
    spend: [],
  };
}

/** What scorers and reporters see of a state. */
export function conversationOf(state: ConversationState): Conversation {
  const { attempt, origin } = state;
  const { frozen: _, ...plan } = state.plan;
  const turns = attempt?.turns ?? [];
  const diverged = origin?.replies.findIndex((reply, index) => {
    const turn = turns[index];
    return turn !== undefined && turn.reply !== reply;
  });
  return {
    status: state.status,
    ...plan,
    reason: state.reason,
    attempts: state.attempts,
    clock: attempt?.capabilities?.clock,
    opening: attempt?.opening?.reply,
    turns,
    unanswered: state.status === "completed" ? undefined : state.compositions[turns.length],
    memory: attempt?.memory,
    searches: attempt?.searches ?? [],
    probes: attempt?.probes ?? [],
    stranger: attempt?.stranger,
    ...(state.quiz.length > 0 && { quiz: state.quiz }),
    spend: state.spend,
    origin: origin && {
      id: origin.id,
      turns: turns.filter((turn) => turn.inherited).length,
      divergedAt: diverged === undefined || diverged < 0 ? undefined : diverged + 1,
    },
    startedAt: state.startedAt,
    endedAt: state.endedAt,
  };
}
