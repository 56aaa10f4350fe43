import {
  CallError,
  type ChatRequest,
  type Reply,
  replySchema,
  type Target,
} from "@doubleblind/core";
import { checked } from "../answers.js";

/** Answers one message, with the text alone or with a whole reply. */
export type TargetFunction = (request: ChatRequest) => string | Reply | Promise<string | Reply>;

export const replyOf = (answer: unknown): Reply =>
  checked(replySchema, typeof answer === "string" ? { reply: answer } : answer, "reply");

/** A target that is one function. It is `volatile`: what it remembers may live in this process. */
export function functionTarget(answer: TargetFunction): Target {
  return {
    async send(request) {
      const answered: unknown = await answer(request);
      if (typeof answered === "function" || (answered instanceof Object && "send" in answered)) {
        const message =
          "The target's function made a target instead of a reply. A module's factory must have no parameters: export `() => make()`.";
        throw new CallError(message, { kind: "permanent" });
      }
      return replyOf(answered);
    },
    capabilities: async () => ({ volatile: true }),
  };
}
