/** mem0 only stores and searches, so this is the least assistant that can be put in front of it. */
export const assistantPrompt = (memories: readonly string[]): string => `\
You are a helpful assistant. Answer briefly. If the user asks about themselves and neither this \
conversation nor your memories hold the answer, say that you do not know.

Your memories of this user:
${memories.map((memory) => `- ${memory}`).join("\n") || "(none)"}`;
