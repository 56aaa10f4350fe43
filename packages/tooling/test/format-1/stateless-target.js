/** A target that may be sent a message twice, and loses nothing between processes. */
export const statelessTarget = (onMessage) => ({
  capabilities: async () => ({ idempotent: true, volatile: false }),
  memory: async () => ({ facts: [] }),
  async send({ message }) {
    onMessage(message);
    return { reply: "I see. What else can you tell me?" };
  },
});
