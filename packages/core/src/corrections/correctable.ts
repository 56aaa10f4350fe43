import type { Correctable } from "../kind.js";
import { KINDS, type Scenario } from "../kinds.js";
import type { Correction } from "./correction.js";

/** What planning worked out, and not what was written. It stays as the log has it. */
const DERIVED = ["students.*.knows", "generator", "topic.generator"];

const isUnder = (path: readonly string[], patterns: readonly string[] = []): boolean =>
  patterns.some((pattern) =>
    pattern.split(".").every((name, at) => at < path.length && [path[at], "*"].includes(name)),
  );

export const isDerived = ({ path }: Correction): boolean => isUnder(path, DERIVED);

/** On what terms a field can be corrected. Nothing means that it shaped the conversation. */
export function termsOfCorrection(
  { kind }: Scenario,
  { path }: Correction,
): keyof Correctable | undefined {
  if (kind === "transcript") return undefined;
  const correctable: Correctable = KINDS[kind].correctable;
  return (["expected", "handedOut"] as const).find((terms) => isUnder(path, correctable[terms]));
}
