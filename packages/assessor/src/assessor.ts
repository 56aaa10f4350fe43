import {
  type AssessmentRequest,
  type Capabilities,
  type ChatRequest,
  InputError,
  type Model,
  type Reply,
  type Syllabus,
  syllabusSchema,
  type Target,
  type UserRequest,
} from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import { modelEvaluator } from "./evaluator/model-evaluator.js";
import { ruleEvaluator } from "./evaluator/rule-evaluator.js";
import { modelInterviewer } from "./interviewer/model-interviewer.js";
import { ruleInterviewer } from "./interviewer/rule-interviewer.js";
import type { Evaluator, Interviewer } from "./roles.js";
import { openSession, type Session } from "./session.js";
import type { Agents } from "./turn.js";

/** How to build an assessor. With nothing given, both agents run on rules. */
export interface AssessorOptions {
  /** Runs both agents on this model. */
  model?: Model;
  /** What `listTopics` offers. An assessment may be started on any other topic too. */
  topics?: readonly Syllabus[];
  /** Adds what each agent was shown to every reply, reference answers included. */
  trace?: boolean;
  /** Replaces the built-in evaluator. Its decisions are taken as they come. */
  evaluator?: Evaluator;
  /** Replaces the built-in interviewer. */
  interviewer?: Interviewer;
}

/** What a student may see of a topic before sitting it. */
export interface ListedTopic {
  /** The topic's name. */
  title: string;
  /** What the student is asked to do. */
  prompt: string;
}

/** An oral examiner. Its sessions are held in memory. */
export interface Assessor extends Target {
  /** Opens a session and answers with the first question. */
  startAssessment(request: AssessmentRequest): Promise<Reply>;
  /** Takes one answer. Throws `InputError` if the session is unknown or has ended. */
  send(request: ChatRequest): Promise<Reply>;
  /** Idempotent by key, and volatile. */
  capabilities(request?: { signal?: AbortSignal }): Promise<Capabilities>;
  /** Forgets every session of a user. */
  closeUser(request: UserRequest): Promise<void>;
  /** The topics on offer, without those marked `testing`. */
  listTopics(): ListedTopic[];
}

function checkedTopic(input: Syllabus): Syllabus {
  const topic = parseInput(syllabusSchema, input, "topic");
  const { portions } = topic;
  for (const items of [portions, portions.flatMap(({ criteria }) => criteria)]) {
    const ids = new Set<string>();
    for (const { id } of items) {
      if (ids.has(id)) throw new InputError(`The topic uses the id "${id}" twice. Rename one.`);
      ids.add(id);
    }
  }
  return topic;
}

/** Builds an assessor: an evaluator that holds the rubric, and an interviewer that never sees it. */
export function createAssessor(options: AssessorOptions = {}): Assessor {
  const { model, topics = [], trace = false } = options;
  const agents: Agents = {
    evaluator: options.evaluator ?? (model ? modelEvaluator(model) : ruleEvaluator()),
    interviewer: options.interviewer ?? (model ? modelInterviewer(model) : ruleInterviewer()),
    trace,
  };
  const users = new Map<string, Map<string, Session>>();

  return {
    async startAssessment({ userId, sessionId, topic, maxTurns, signal }) {
      if (!Number.isInteger(maxTurns) || maxTurns < 1) {
        throw new InputError(`maxTurns must be a whole number from 1, not ${maxTurns}.`);
      }
      const setup = { topic: checkedTopic(topic), maxTurns };
      const { session, reply } = await openSession(agents, setup, signal);
      const sessions = users.get(userId) ?? new Map<string, Session>();
      if (sessions.get(sessionId)?.begun()) {
        throw new InputError(`Session "${sessionId}" is already in use. Give a new sessionId.`);
      }
      users.set(userId, sessions.set(sessionId, session));
      return reply;
    },
    async send(request) {
      const session = users.get(request.userId)?.get(request.sessionId);
      if (session) return session.send(request);
      throw new InputError(
        `This user has no assessment in session "${request.sessionId}". Start one first.`,
      );
    },
    capabilities: async () => ({ idempotent: true, volatile: true }),
    async closeUser({ userId }) {
      users.delete(userId);
    },
    listTopics: () =>
      topics.filter(({ testing }) => !testing).map(({ title, prompt }) => ({ title, prompt })),
  };
}
