import { isEnglish, languageName } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import { askRules } from "@doubleblind/questions/internal";
import type { Check, Finding } from "../check.js";

/** These fail on finding a value where it must not be, which takes no grammar. */
const BY_VALUE_ALONE = ["user-isolation", "forgetting"];

/** A row in a language that our rules cannot read: the judge's, a value that was found, or no score. */
function readable(row: Finding, byValue: boolean, language: string): Finding {
  const { status, restsOn = [] } = row;
  if (status === "skipped" || status === "unscored") return row;
  const guesses = restsOn.filter(({ by }) => by !== "judge");
  if (restsOn.length > 0 && guesses.length === 0) return row;
  const stands =
    status === "fail"
      ? byValue && guesses.length > 0 && guesses.every(({ holds, sure }) => holds && sure)
      : guesses.every(({ holds, sure }) => holds || sure);
  if (stands) return row;
  const reason = `The rules do not read ${language}. Rescore with --judge-model.`;
  const { subject, place, ability, turn, expected, actual } = row;
  return { subject, place, ability, turn, expected, actual, status: "unscored", reason };
}

/** Keeps a check's English rules, and the English reader, from deciding what they cannot read. */
export function inAnyLanguage(check: Check): Check {
  const byValue = BY_VALUE_ALONE.includes(check.id);
  return {
    ...check,
    run(conversation, options, ask = askRules) {
      const { scenario } = conversation;
      const language = "language" in scenario ? scenario.language : undefined;
      if (language === undefined || isEnglish({ language }))
        return check.run(conversation, options, ask);
      const warily: Ask = ({ rule, wording }) =>
        ask({ rule: { ...rule, sure: byValue && rule.sure }, wording });
      return check
        .run(conversation, options, warily)
        .map((row) => readable(row, byValue, languageName(language) ?? language));
    },
  };
}
