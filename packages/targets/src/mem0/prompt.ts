/** A memory that search found, and when it was told on the scenario's clock. */
export interface Recalled {
  text: string;
  sentAt?: string;
}

const lineOf = ({ text, sentAt }: Recalled): string =>
  `- ${sentAt ? `(told ${sentAt}) ` : ""}${text}`;

/** mem0 only stores and searches, so this is the least assistant that can be put in front of it. */
export const assistantPrompt = (memories: readonly Recalled[], now?: string): string => `\
You are a helpful assistant. Answer briefly. If the user asks about themselves and neither this \
conversation nor your memories hold the answer, say that you do not know.${now ? ` It is now ${now}.` : ""}

Your memories of this user:
${memories.map(lineOf).join("\n") || "(none)"}`;
