import type { Scale } from "../assessment/scale.js";
import type {
  Capabilities,
  Lesson,
  Memory,
  Reply,
  SearchResult,
  Syllabus,
  ToolCall,
} from "./protocol.js";

/** One user message and the answer to it. */
export interface Exchange {
  message: string;
  reply: string;
  /** The calls behind the reply. Only in the `history` of a request that has `tools`. */
  toolCalls?: readonly ToolCall[];
}

/** A tool that the harness plays for the target. */
export interface ToolDefinition {
  name: string;
  description?: string;
  /** A JSON Schema of its arguments. */
  parameters?: Record<string, unknown>;
}

/** An answer that awaited results, now with them. */
export interface ToolRound {
  reply: string;
  toolCalls: readonly ToolCall[];
}

/** Names the user that a call is about. */
export interface UserRequest {
  userId: string;
  /** Aborted at the call's deadline, and when the run is stopped. */
  signal?: AbortSignal;
}

/** Names one chat session of a user. */
export interface SessionRequest extends UserRequest {
  sessionId: string;
}

/** One message to the target. */
export interface ChatRequest extends SessionRequest {
  message: string;
  /** The time on the scenario's clock, in ISO 8601. Absent unless the scenario has a `start`. */
  sentAt?: string;
  /** The same on every try at delivering this message. */
  idempotencyKey?: string;
  /** This session so far, for targets that keep no history of their own. */
  history?: readonly Exchange[];
  /** The scenario's tools, if it has any. To use them, answer with calls and `awaitsResults`. */
  tools?: readonly ToolDefinition[];
  /** The answers to this message so far. */
  toolRounds?: readonly ToolRound[];
  /** How the assessment began, for the same targets. */
  assessment?: {
    topic: Syllabus;
    maxTurns: number;
    opening: string;
    scale?: Scale;
    lesson?: Lesson;
  };
}

/** Opens an assessment, before the first message. */
export interface AssessmentRequest extends SessionRequest {
  topic: Syllabus;
  maxTurns: number;
  /** What to grade on. Absent for the default: E, S, N and U. */
  scale?: Scale;
  /** Present when the target is to teach the topic, and give no grade. */
  lesson?: Lesson;
}

/** A search of one user's memories. */
export interface SearchRequest extends UserRequest {
  query: string;
  limit: number;
  sentAt?: string;
}

/** A past chat, for the target to learn from without replying. */
export interface IngestRequest extends SessionRequest {
  sentAt?: string;
  messages: readonly { role: "user" | "assistant"; content: string }[];
}

/**
 * The system under test. Only `send` is required. A method makes one try and throws on failure,
 * ideally a `CallError`: only the runner knows whether trying again is safe.
 */
export interface Target {
  send(request: ChatRequest): Promise<Reply>;
  capabilities?(request: { signal?: AbortSignal }): Promise<Capabilities>;
  /** Prepares a new user. */
  openUser?(request: UserRequest): Promise<void>;
  /** Removes a user once everything about them is logged. */
  closeUser?(request: UserRequest): Promise<void>;
  /** Called before the first message of each chat session. */
  startSession?(request: SessionRequest): Promise<void>;
  /** Answers with the opening question. Without it, the topic's prompt opens. */
  startAssessment?(request: AssessmentRequest): Promise<Reply | undefined>;
  /** Takes in one chat of a fixed history. `false` means that the target turned out not to offer this. */
  ingest?(request: IngestRequest): Promise<void> | Promise<boolean>;
  /** Resolves once everything sent so far has been ingested. */
  settle?(request: UserRequest): Promise<void>;
  /** `undefined` means that the target turned out not to offer this. */
  memory?(request: UserRequest): Promise<Memory | undefined>;
  /** Best first. `undefined` means that the target turned out not to offer this. */
  search?(request: SearchRequest): Promise<SearchResult[] | undefined>;
  /** Answers with a short token for the user's state as it is now. A fork passes it to `restore`. */
  snapshot?(request: UserRequest): Promise<string>;
  /** Gives a new user the state behind a token. False if the token is not known. */
  restore?(request: UserRequest & { snapshot: string }): Promise<boolean>;
  /** Releases processes, sockets and files when the run is over. */
  dispose?(): Promise<void>;
}
