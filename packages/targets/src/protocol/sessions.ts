import type { AssessmentRequest, ChatRequest, Exchange, Reply, Target } from "@doubleblind/core";

/** A server may run for weeks, and a client may never delete its users. */
const MAX_USERS = 10_000;

interface Session {
  history: Exchange[];
  assessment?: ChatRequest["assessment"];
  keys: Set<string>;
}

/** Makes a value once for each key, unless making it fails. */
function once<T>(made: Map<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const known = made.get(key);
  if (known) return known;
  const value = make();
  made.set(key, value);
  value.catch(() => made.delete(key));
  return value;
}

/**
 * Does for a served target what a runner would: opens users and sessions, and keeps the history.
 * None of that travels over the protocol.
 */
export class Sessions {
  readonly #users = new Map<string, Promise<Map<string, Promise<Session>>>>();

  constructor(private readonly target: Target) {}

  async send(request: ChatRequest): Promise<Reply> {
    const { history, assessment, keys } = await this.#session(request);
    const answer = await this.target.send({ ...request, history: [...history], assessment });
    const key = request.idempotencyKey;
    if (key === undefined || !keys.has(key)) {
      history.push({ message: request.message, reply: answer.reply });
    }
    if (key !== undefined) keys.add(key);
    return answer;
  }

  async startAssessment(request: AssessmentRequest): Promise<Reply> {
    const { topic, maxTurns, scale, lesson } = request;
    const session = await this.#session(request);
    const answer = (await this.target.startAssessment?.(request)) ?? { reply: topic.prompt };
    session.assessment = {
      topic,
      maxTurns,
      opening: answer.reply,
      ...(scale && { scale }),
      ...(lesson && { lesson }),
    };
    return answer;
  }

  openUser(userId: string): Promise<Map<string, Promise<Session>>> {
    return once(this.#users, userId, async () => {
      const [oldest] = this.#users.keys();
      if (oldest !== undefined && this.#users.size >= MAX_USERS) this.#users.delete(oldest);
      await this.target.openUser?.({ userId });
      return new Map();
    });
  }

  async closeUser(userId: string, signal: AbortSignal): Promise<void> {
    this.#users.delete(userId);
    await this.target.closeUser?.({ userId, signal });
  }

  async #session({ userId, sessionId }: { userId: string; sessionId: string }): Promise<Session> {
    return once(await this.openUser(userId), sessionId, async () => {
      await this.target.startSession?.({ userId, sessionId });
      return { history: [], keys: new Set<string>() };
    });
  }
}
