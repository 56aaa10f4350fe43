import type { Round, SecondOpinion } from "@doubleblind/questions/internal";
import type { Finding } from "../check.js";
import { type Examined, foundIn } from "./check-cache.js";
import type { Step } from "./plan.js";
import { settle } from "./settle.js";

/** Runs `find`, unless it has run under this key with the same reader and judge. */
function once(key: string, examined: Examined, round: Round, find: () => Finding[]): Finding[] {
  const { readings, judgements } = round.stored;
  if (!readings && !judgements) {
    const { findings } = foundIn(examined.input);
    findings[key] ??= find();
    return findings[key];
  }
  const answered = `${key} ${readings?.model} ${judgements?.model}`;
  const { misses } = round;
  const found = examined.findings.get(answered) ?? find();
  // What was found with a question still open may change in the next round.
  if (round.misses === misses) examined.findings.set(answered, found);
  return found;
}

/** A step's findings, each with who decided it. */
export function findingsOf(
  { identity, run, hold }: Step,
  examined: Examined,
  round: Round,
  secondOpinion: SecondOpinion,
): Finding[] {
  const find = (): Finding[] => run(examined.input, round.asker(secondOpinion), round);
  const settled = (found: Finding[]): Finding[] =>
    found.map((finding) => settle(finding, round, secondOpinion));
  if (!identity) return settled(find());
  const key = `${identity} ${secondOpinion}`;
  return hold
    ? settled(hold(examined.input, once(key, examined, round, find)))
    : once(key, examined, round, () => settled(find()));
}
