import { InputError } from "@doubleblind/core";
import type { Flags } from "./settings.js";

// A name holds no slash or colon, so the `=` of a URL's query is not taken for its end.
const NAMED = /^([^=/\\:]+)=(.+)$/s;

/** What `--targets` names, in its order. */
export function targetsOf(typed: Flags): Map<string, string> {
  const clash = (["target", "replay", "queue"] as const).find((flag) => typed[flag]);
  if (clash) throw new InputError(`--targets cannot go with --${clash}.`);
  const targets = new Map<string, string>();
  for (const [index, word] of (typed.targets ?? []).entries()) {
    const [, name, target] = NAMED.exec(word) ?? [];
    if (!name || !target) {
      // A URL may hold a secret.
      const what = word.includes("://") ? `number ${index + 1}` : `"${word}"`;
      throw new InputError(
        `--targets takes NAME=TARGET, and ${what} is not that. Scenarios go before --targets.`,
      );
    }
    if (targets.has(name)) throw new InputError(`--targets names "${name}" twice.`);
    targets.set(name, target);
  }
  return targets;
}
