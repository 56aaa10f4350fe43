import type { ConversationDetail } from "@doubleblind/core";
import {
  type Composition,
  type Conversation,
  type ConversationResult,
  type FactTimeline,
  renderPrompt,
  type Turn,
} from "@doubleblind/core";
import { presentationOf } from "../kinds.js";
import { type QuizItem, quizOf } from "../tutoring/quiz.js";

/** A prompt whose messages are indexes into `ConversationView.lines`. */
export interface PackedPrompt {
  agent: string;
  messages: { role: string; lines: number[] }[];
}

export type Packed<T extends Composition> = Omit<T, "shown"> & { shown: PackedPrompt[] };

/** What the page needs of a conversation. */
export interface ConversationView
  extends Pick<
    Conversation,
    "runId" | "status" | "opening" | "searches" | "probes" | "stranger" | "memory"
  > {
  result: ConversationResult;
  timelines: FactTimeline[];
  preface: string[];
  turns: Packed<Turn>[];
  unanswered?: Packed<Composition>;
  quiz?: Packed<QuizItem>[];
  criteria: { id: string; portion: string; description: string }[];
  goals?: { at: number; goal?: string; news?: string }[];
  /** Every prompt repeats the conversation so far, so each line is kept once. */
  lines: string[];
}

export function conversationView(detail: ConversationDetail): ConversationView {
  const {
    runId,
    status,
    opening,
    searches,
    probes,
    stranger,
    memory,
    scenario,
    turns,
    unanswered,
  } = detail.conversation;
  const lines = new Map<string, number>();
  const indexOf = (line: string): number => {
    const index = lines.get(line) ?? lines.size;
    lines.set(line, index);
    return index;
  };
  const pack = <T extends Composition>(composition: T): Packed<T> => ({
    ...composition,
    shown: composition.shown.map(({ role: agent, prompt }) => ({
      agent,
      messages: renderPrompt(prompt).map(({ role, content }) => ({
        role,
        lines: content.split("\n").map(indexOf),
      })),
    })),
  });
  const packed = { turns: turns.map(pack), unanswered: unanswered && pack(unanswered) };
  return {
    runId,
    status,
    opening,
    searches,
    probes,
    stranger,
    memory,
    result: detail.result,
    timelines: detail.timelines,
    preface: presentationOf(scenario).preface?.(scenario, detail.conversation) ?? [],
    ...packed,
    ...(detail.conversation.quiz && { quiz: quizOf(detail.conversation).map(pack) }),
    criteria: presentationOf(scenario).criteria?.(scenario) ?? [],
    goals: presentationOf(scenario).goals?.(scenario),
    lines: [...lines.keys()],
  };
}
