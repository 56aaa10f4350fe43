import type { Conversation } from "@doubleblind/core";
import type { CheckInput, Finding } from "../check.js";
import type { Count } from "./points.js";

/** What the rules alone have found in a conversation. It is plain JSON, so it can outlive a process. */
export interface Found {
  findings: Record<string, Finding[]>;
  counts: Record<string, Count>;
}

const foundByInput = new WeakMap<CheckInput, Found>();

export function foundIn(input: CheckInput): Found {
  const found = foundByInput.get(input) ?? { findings: {}, counts: {} };
  foundByInput.set(input, found);
  return found;
}

/** A conversation under one set of right answers, and what the built-in checks have found in it. */
export interface Examined {
  input: CheckInput;
  /** With a reader or a judge. */
  findings: Map<string, Finding[]>;
}

/**
 * Lets several scorings of a conversation share their work: a built-in check runs again only if its
 * options or the accepted answers differ. Do not change a conversation once it has been through one.
 */
export class CheckCache {
  readonly #known = new WeakMap<Conversation, Map<string, Examined>>();

  /** What is known so far. Scoring calls this, and adds to it. */
  of(conversation: Conversation, accept: CheckInput["accept"]): Examined {
    const byAccept = this.#known.get(conversation) ?? new Map<string, Examined>();
    const key = JSON.stringify(accept);
    const examined = byAccept.get(key) ?? {
      input: { ...conversation, accept },
      findings: new Map(),
    };
    this.#known.set(conversation, byAccept.set(key, examined));
    return examined;
  }
}
