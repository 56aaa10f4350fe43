import type { Conversation } from "@doubleblind/core";
import { isEnglish, languageName } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import { askRules } from "@doubleblind/questions/internal";
import type { Check, Finding } from "../check.js";
import { isStaged, type StagedCheck } from "../staged-check.js";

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

/** The scenario's language by name, unless it is English. */
function otherLanguage({ scenario }: Conversation): string | undefined {
  const language = "language" in scenario ? scenario.language : undefined;
  if (language === undefined || isEnglish({ language })) return undefined;
  return languageName(language) ?? language;
}

/** Keeps a check's English rules, and the English reader, from deciding what they cannot read. */
export function inAnyLanguage(check: Check): Check | StagedCheck {
  const byValue = BY_VALUE_ALONE.includes(check.id);
  const askIn = (conversation: Conversation, ask: Ask): Ask =>
    otherLanguage(conversation)
      ? ({ rule, wording }) => ask({ rule: { ...rule, sure: byValue && rule.sure }, wording })
      : ask;
  const rowsIn = (conversation: Conversation, rows: Finding[]): Finding[] => {
    const language = otherLanguage(conversation);
    return language ? rows.map((row) => readable(row, byValue, language)) : rows;
  };
  const run: Check["run"] = (conversation, options, ask = askRules) =>
    rowsIn(conversation, check.run(conversation, options, askIn(conversation, ask)));
  if (!isStaged(check)) return { ...check, run };
  const { measure, hold } = check.stages;
  return {
    ...check,
    run,
    stages: {
      measure: (input, ask) => measure(input, askIn(input, ask)),
      hold: (input, measured, options) => rowsIn(input, hold(input, measured, options)),
    },
  };
}
