import { CallError } from "@doubleblind/core";
import type { Gateway } from "../gateway/gateway.js";

/** A route that has answered for this user now says that it does not know them. */
export class NoLongerShown extends CallError {}

/**
 * Reads the target's memory or search, where `undefined` means that it shows none. Once it has
 * answered for this user, a bad answer is missing evidence: it is asked again, and never logged.
 */
export function lookUp<T>(
  gateway: Gateway,
  { what, hasAnswered }: { what: "memory" | "search"; hasAnswered: boolean },
  read: (signal: AbortSignal) => Promise<T | undefined>,
): Promise<T | undefined> {
  if (!hasAnswered) return gateway.call(read);
  return gateway.call(async (signal) => {
    const answer = await read(signal).catch((error: unknown) => {
      if (!(error instanceof CallError) || error.kind !== "permanent") throw error;
      throw new CallError(error.message, { kind: "transient", status: error.status, cause: error });
    });
    if (answer !== undefined) return answer;
    const message = `The target's ${what} answered for this user before, and now finds nothing. If it holds nothing, it must answer with an empty list.`;
    throw new NoLongerShown(message, { kind: "transient" });
  });
}
