import type { ChatRequest, Reply } from "@doubleblind/core";
import { type Agents, openAssessment, type Setup, takeTurn } from "./turn.js";

/** One student's assessment, which takes messages one at a time and each key once. */
export interface Session {
  begun(): boolean;
  send(request: ChatRequest): Promise<Reply>;
}

export async function openSession(
  agents: Agents,
  setup: Setup,
  signal: AbortSignal | undefined,
): Promise<{ session: Session; reply: Reply }> {
  const opened = await openAssessment(agents, setup, signal);
  const answered = new Map<string, Reply>();
  let { assessment } = opened;
  let queue: Promise<unknown> = Promise.resolve();

  async function answer({ message, idempotencyKey, signal }: ChatRequest): Promise<Reply> {
    const earlier = idempotencyKey === undefined ? undefined : answered.get(idempotencyKey);
    if (earlier) return earlier;
    // Nothing is kept until both agents have answered, so a failed turn can be sent again.
    const turn = await takeTurn(agents, assessment, message, signal);
    assessment = turn.assessment;
    if (idempotencyKey !== undefined) answered.set(idempotencyKey, turn.reply);
    return turn.reply;
  }

  const session: Session = {
    begun: () => assessment.history.length > 0,
    send(request) {
      const reply = queue.then(() => answer(request));
      queue = reply.catch(() => undefined);
      return reply;
    },
  };
  return { session, reply: opened.reply };
}
