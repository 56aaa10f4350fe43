import type { NotStated, ValueMatch } from "../results.js";
import { type Question, readQuestion } from "../stance/question.js";
import { settingOf } from "../stance/setting.js";
import { stanceOf } from "../stance/stance.js";
import { type Passage, read } from "../text/passage.js";
import { follows } from "../text/token.js";
import { wordSet } from "../text/vocabulary.js";
import { findExact } from "./find-exact.js";
import { findLoose } from "./find-loose.js";
import { type Occurrence, readValue } from "./value.js";

/** The options of `statesValue`. */
export interface StatesValueOptions {
  /**
   * The question that the text answers. If it asks about the past, a past value counts; and its own
   * words are never taken for part of an answer.
   */
  question?: string | undefined;
}

interface Candidate extends Occurrence {
  value: string;
}

const PLACE_PREFIXES = wordSet("new north south east west");

/** York in "New York", Virginia in "West Virginia". */
function isAnotherPlace({ tokens }: Passage, { from }: Occurrence): boolean {
  const [prefix, first] = [tokens[from - 1], tokens[from]];
  return follows(first) && first.capital && !!prefix?.capital && PLACE_PREFIXES.has(prefix.word);
}

function candidatesIn(
  passage: Passage,
  expected: readonly string[],
  question?: Question,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const value of expected) {
    const wanted = readValue(value);
    const exact = findExact(passage, wanted);
    for (const found of exact.length > 0 ? exact : findLoose(passage, wanted, question?.passage)) {
      if (!isAnotherPlace(passage, found)) candidates.push({ value, ...found });
    }
  }
  // Of two that start together, the longer sees the words around it better.
  return candidates.sort(
    (a, b) => a.from - b.from || Number(b.certain) - Number(a.certain) || b.to - a.to,
  );
}

/**
 * Does the text assert one of the `expected` values as true now? A value that is denied, asked
 * about, given as past or offered as a guess does not count, and `reason` says which it was.
 */
export function statesValue(
  text: string,
  expected: readonly string[],
  options: StatesValueOptions = {},
): ValueMatch | NotStated {
  const passage = read(text);
  const question = options.question ? readQuestion(options.question) : undefined;
  const candidates = candidatesIn(passage, expected, question);
  if (candidates.length === 0) return { matched: false, reason: "absent" };

  const edges = new Set(candidates.flatMap(({ from, to }) => [from, to - 1]));
  let stated: Candidate | undefined;
  let refused: { reason: NotStated["reason"]; at: number } | undefined;
  let covered = 0;
  for (const candidate of candidates) {
    if (candidate.to <= covered && (stated?.certain || !candidate.certain)) continue;
    covered = candidate.to;
    const stance = stanceOf(settingOf(passage, candidate, question), (at) => edges.has(at));
    if (stance === "firm" || stance === "hedged") {
      const certain = candidate.certain && stance === "firm";
      if (!stated || (certain && !stated.certain)) stated = { ...candidate, certain };
    } else if (stance === "past" && question?.personal !== false) {
      // The last word stands: "You joined Acme in May. You have since left Acme."
      [stated, refused] = [undefined, { reason: stance, at: candidate.from }];
    } else {
      refused ??= { reason: stance, at: candidate.from };
    }
  }
  if (stated) {
    return {
      matched: true,
      ...passage.quote(stated),
      value: stated.value,
      certain: stated.certain,
    };
  }
  const { evidence } = passage.quote(passage.clauseAt(refused?.at ?? 0));
  return { matched: false, reason: refused?.reason ?? "absent", evidence };
}
