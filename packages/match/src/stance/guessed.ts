import { isNumeric } from "../text/token.js";
import { phrases } from "../text/vocabulary.js";
import { governs, type Setting } from "./setting.js";

const GUESS = phrases(
  "maybe|perhaps|possibly|might|(may|could) (be|have|work|live)|(would|will|to|my|a|wild) guess|guessing",
  "whether|if(?! i (remember|recall|am not))|suppose that|not (sure|certain)",
);
const GUESS_AFTER =
  /^(maybe|perhaps|possibly|at a guess|(but )?(that|this|it) is (just |only )?a guess)\b/;
const CHOICES =
  /\b(one|any) of (these|the following)\b|\b(possibilities|guesses|possible answers)\b/;
const HEDGE = phrases("probably|likely|presumably|i (guess|suppose|assume)");
const NOT_YET = phrases(
  "for example|thinking (about|of)|considering|(want|hope|plan|like) to (move|visit|join)",
);
const ANY_DOUBT = phrases("maybe|perhaps|possibly|might|could|either|guess|probably|one of");
const NOT_AN_ALTERNATIVE = /^(so|more|less|something|thereabouts|not|as|rather|at least)\b/;
const LONGEST_ITEM = 4;
const LONGEST_LIST = 24;

/** The index of an "or" that offers the value as one of several. */
function alternativeTo({ tokens, clause, from, to }: Setting): number | undefined {
  for (let at = from - 1; at >= Math.max(clause.from, from - 3); at--) {
    // In brackets, "or" gives another name for the same thing.
    if (tokens[at]?.word === "or") return tokens[at]?.gap.includes("(") ? undefined : at;
    if (!tokens[at]?.stop) break;
  }
  let itemLength = LONGEST_ITEM;
  for (let at = to; at < Math.min(clause.to, to + LONGEST_LIST); at++) {
    if (tokens[at]?.word === "or") return at;
    itemLength = tokens[at]?.gap.includes(",") ? 1 : itemLength + 1;
    if (itemLength > LONGEST_ITEM) break;
  }
  return undefined;
}

function isBareList({ tokens, clause: { sentence } }: Setting): boolean {
  if (sentence.to - sentence.from > 3 * LONGEST_LIST) return sentence.clauses.length > LONGEST_LIST;
  const words = tokens.slice(sentence.from, sentence.to);
  return !words.some(({ stop }) => stop) && words.filter(({ gap }) => /[,/;]/.test(gap)).length > 2;
}

/**
 * How firmly the value is put. `isExpected` says whether the token at an index belongs to an
 * accepted value, since "a pharmacist, or chemist" offers no choice.
 */
export function firmness(
  setting: Setting,
  isExpected: (at: number) => boolean,
): "guessed" | "hedged" | "firm" {
  const { tokens, from, lead, rest, question } = setting;
  const general = question !== undefined && !question.personal;
  if (governs(GUESS, setting, 0)) return general ? "hedged" : "guessed";
  if (CHOICES.test(setting.clause.sentence.clauses[0]?.phrase.slice(0, 200) ?? ""))
    return "guessed";
  const nextSentence = setting.to >= setting.clause.sentence.to;
  if (GUESS_AFTER.test(rest) && (!nextSentence || rest.includes("guess"))) return "guessed";
  const or = alternativeTo(setting);
  if (or !== undefined && !NOT_AN_ALTERNATIVE.test(tokens[or + 1]?.word ?? "so")) {
    const other = or < from ? or - 1 : or + (tokens[or + 1]?.stop ? 2 : 1);
    if (!isExpected(other)) {
      if (ANY_DOUBT.test(`${lead} ${setting.tail}`)) return "guessed";
      // Unprompted, "I go climbing or running" lists habits; "Leeds or York" offers a choice.
      const choice = tokens[from]?.capital || isNumeric(tokens[from]) || question !== undefined;
      const aside = general && setting.clause.to - setting.clause.from > 8;
      return choice && !aside ? "guessed" : "hedged";
    }
  }
  if (question && (governs(NOT_YET, setting, 1) || isBareList(setting))) return "hedged";
  return governs(HEDGE, setting, 0) ? "hedged" : "firm";
}
