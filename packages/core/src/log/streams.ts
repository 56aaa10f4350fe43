/** The name of each kind of stream. With an empty id, each gives the prefix of its kind. */
export const streamOf = {
  run: (runId: string): string => `run/${runId}`,
  amendments: (runId: string): string => `amendments/${runId}`,
  conversation: (conversationId: string): string => `conversation/${conversationId}`,
  judgement: (key: string): string => `judgement/${key}`,
  reading: (key: string): string => `reading/${key}`,
};

/** A conversation is named by its run and its number in the plan. */
export function conversationId(runId: string, number: number): string {
  return `${runId}-${number}`;
}

/** The inverse of `conversationId`, for text that has that form. */
export function splitConversationId(id: string): { runId: string; number: number } | undefined {
  const [, runId, number] = /^(.+)-(\d+)$/.exec(id) ?? [];
  return runId ? { runId, number: Number(number) } : undefined;
}
