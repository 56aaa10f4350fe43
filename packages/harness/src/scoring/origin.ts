import {
  type AnsweredProbe,
  type Conversation,
  type ConversationResult,
  InputError,
  type Log,
  readConversation,
} from "@doubleblind/core";

const keyOf = ({ kind, subject, question }: AnsweredProbe): string =>
  JSON.stringify([kind, subject, question]);

async function probesOf(log: Log, id: string): Promise<AnsweredProbe[]> {
  try {
    return (await readConversation(log, id)).probes;
  } catch (error) {
    // A fork can be copied to a log that lacks its source.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A fork's or a replay's origin, with the probes that it answered otherwise than its source. */
export async function originOf(
  log: Log,
  { origin, probes }: Conversation,
): Promise<ConversationResult["origin"]> {
  if (!origin || probes.length === 0) return origin;
  const then = new Map((await probesOf(log, origin.id)).map((one) => [keyOf(one), one.reply]));
  if (then.size === 0) return origin;
  const changedProbes = probes.flatMap((probe) => {
    const { question, reply: after } = probe;
    const before = then.get(keyOf(probe)) ?? after;
    return before === after ? [] : [{ question, before, after }];
  });
  return { ...origin, changedProbes };
}
