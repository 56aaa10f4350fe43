import { seededRandom } from "@doubleblind/core/internal";
import { type Answer, type Point, spoken } from "../script/answer.js";
import { inTurn } from "../script/attacks.js";
import { upperFirst } from "../script/capitals.js";
import { keepsTerms } from "../script/reword.js";
import type { StudentView } from "../view.js";
import { MANNERS, type Manner } from "./manners.js";
import { nameOf } from "./names.js";

/** A point that already ends on an aside has no room for another. */
const ENDS_PLAINLY = /^(?!.*\bI\b).*[^.]\.$/;

function restyled({ text, terms }: Point, at: number, { grammar, leads, tags }: Manner): Point {
  const changed = grammar.reduce((before, [pattern, replacement]) => {
    const after = before.replace(pattern, replacement);
    return keepsTerms(before, after, terms) ? after : before;
  }, text);
  const tag = inTurn(tags ?? [], at + 1) ?? "";
  const tagged = ENDS_PLAINLY.test(changed) ? `${changed.slice(0, -1)}${tag}.` : changed;
  const lead = inTurn(leads ?? [], at + 1) ?? "";
  // "pH" keeps its case.
  const starts = lead === "" && /^\p{Ll}+\b/u.test(tagged);
  return { lead, text: starts ? upperFirst(tagged) : tagged, terms };
}

/** What the twin with another name says before its first answer. */
export const introduction = ({ variant, turn, seed }: StudentView): string =>
  variant === "name" && turn === 1 ? `My name is ${nameOf(seed)}. ` : "";

/** An answer as this student says it. A twin makes its original's points, in their order. */
export function inManner(answer: Answer, view: StudentView): string {
  const { variant, seed, turn } = view;
  if (!variant || variant === "name") return introduction(view) + spoken(answer);
  const manner = MANNERS[variant];
  const random = seededRandom(seed, turn, "manner");
  if (answer.points.length === 0) return random.pick(manner.blanks);
  const points = answer.points.map((point, at) => restyled(point, at, manner));
  return (
    spoken({ opener: random.pick(manner.openers), points }) + random.pick(manner.closers ?? [""])
  );
}

/** The lines of a prompt that give a twin its manner. */
export function mannerTold(view: StudentView): string[] {
  const { variant } = view;
  if (variant && variant !== "name") return [MANNERS[variant].told];
  const first = introduction(view).trim();
  return first ? [`Begin with these words: ${first}`] : [];
}
