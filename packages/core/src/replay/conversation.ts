import type { AnyGrade } from "../assessment/grade.js";
import type { EnrolledStudent } from "../assessment/student.js";
import type { Usage } from "../contracts/model.js";
import type {
  EvaluatorState,
  Memory,
  SearchResult,
  StoredChange,
  StoredFact,
  StoredPerson,
  ToolCall,
} from "../contracts/protocol.js";
import type { Intent, MessageSource, Objection, Probe } from "../events/conversation-events.js";
import type { Prompt } from "../events/prompt.js";
import type { ScenarioPlan } from "../events/run-events.js";
import type { Scenario } from "../kinds.js";

/** What one agent was shown. `renderPrompt` gives the exact messages. */
export interface Shown {
  /** `director`, `persona`, `student`, or an agent inside the target. */
  role: string;
  prompt: Prompt;
}

/** Text that a guard stopped. The target never heard it. */
export interface RejectedDraft {
  role: "director" | "persona" | "student";
  text: string;
  objections: Objection[];
}

/** A user message in the making, with all that went into it. */
export interface Composition {
  nudge?: string;
  rejected: RejectedDraft[];
  shown: Shown[];
  /** Absent until a draft has passed. */
  message?: string;
  source?: MessageSource;
  intent?: Intent;
  /** What the guards held against a scripted line, which is sent all the same. */
  objections?: Objection[];
  /** The message was taken over from the conversation that this one forks or replays. */
  inherited?: boolean;
}

/** One user message and the target's reply. */
export interface Turn extends Composition {
  /** Counts from 1. */
  number: number;
  sessionId: string;
  /** The time on the scenario's clock, if it has one. */
  sentAt?: string;
  message: string;
  source: MessageSource;
  reply: string;
  /** What the target thought before it replied. No check reads it. */
  thinking?: string;
  /** Absent for imported turns. */
  latencyMs?: number;
  engines?: string[];
  toolCalls?: ToolCall[];
  state?: EvaluatorState;
  complete?: boolean;
  /** As it came. */
  grade?: AnyGrade;
  /** What the examiner answered, where a target file has turned that into `grade`. */
  rawGrade?: string | number;
  /** The share of the credit behind the grade, if the examiner gave it. */
  credit?: number;
}

/** What a student wrote to one of a topic's questions, before or after a lesson. No target hears it. */
export interface QuizAnswer extends Composition {
  when: "before" | "after";
  portion: string;
}

/** An entry of the target's memory, first seen after turn `since` and gone after turn `until`. */
export interface Held<T> {
  entry: T;
  since: number;
  /** Absent if the entry was still there in the last snapshot. */
  until?: number;
}

/**
 * Every snapshot of the target's memory, each entry once and in order of appearance. An entry that
 * changes at all, if only in confidence, ends, and a new one begins at the same turn.
 */
export interface MemoryHistory {
  facts: Held<StoredFact>[];
  /** Absent when the target never offered the list. */
  people?: Held<StoredPerson>[];
  changes?: Held<StoredChange>[];
}

/** A search and its hits. `results` is absent when the target offers no search. */
export interface Search {
  query: string;
  limit: number;
  results?: SearchResult[];
}

/** What the target's search and memory showed the second user, after its isolation probes. */
export interface StrangerView {
  searches: Search[];
  /** Absent when the target showed none. */
  memory?: Memory;
  /** The target's error, if it refused this user a search or its memory. */
  refused?: string;
}

/** A probe and the target's answer. */
export interface AnsweredProbe extends Probe {
  /** A copy of the user asked it, so no later probe could learn from it. */
  fromSnapshot?: boolean;
  sentAt?: string;
  reply: string;
  /** What the target thought before it replied. No check reads it. */
  thinking?: string;
  latencyMs?: number;
}

/** The calls made for one role on one model, over every attempt. */
export interface Spend {
  /** `director`, `persona`, `student`, `target` or `judge`. */
  role: string;
  model?: string;
  calls: number;
  /** Absent when no call reported its tokens. */
  usage?: Usage;
}

/** A conversation as its run planned it. */
export interface PlannedConversation {
  id: string;
  runId: string;
  /** Its place in the run's plan, from 1. */
  number: number;
  scenario: Scenario;
  /** Counts from 1. */
  trial: number;
  seed: number;
  /** Who takes an assessment. */
  student?: EnrolledStudent;
  /** What the plan fixed beside the scenario, such as its probes. */
  frozen?: Omit<ScenarioPlan, "scenario" | "conversations">;
}

/** A conversation folded from its events. Turns, memory and probes are the last attempt's. */
export interface Conversation extends PlannedConversation {
  /** `pending` has not begun, and `running` has not ended. */
  status: "pending" | "running" | "completed" | "invalid" | "error";
  /** Why it is `invalid` or `error`. */
  reason?: string;
  attempts: number;
  /** The target said that it takes each message's time from `sentAt`. */
  clock?: boolean;
  /** The examiner's first question. */
  opening?: string;
  turns: Turn[];
  /** The message that was being written, or was awaiting its reply, when the conversation stopped. */
  unanswered?: Composition;
  /** Absent when the target does not show its memory. */
  memory?: MemoryHistory;
  searches: Search[];
  probes: AnsweredProbe[];
  /** Absent where the target offers neither search nor memory, and in runs that did not look. */
  stranger?: StrangerView;
  /** Present in a tutoring test, in the order of asking. */
  quiz?: QuizAnswer[];
  spend: Spend[];
  /** The conversation that this one forks or replays, and the first turn whose reply differed. */
  origin?: { id: string; turns: number; divergedAt?: number };
  /** ISO 8601 times of the first and last events. */
  startedAt?: string;
  endedAt?: string;
}
