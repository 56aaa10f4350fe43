import type { RuledQuestion } from "../question.js";
import type { FactValue } from "./facts/fact-value.js";
import type { Bearing } from "./holds-value.js";
import { surroundings } from "./text/plain.js";
import { readingsOf } from "./text/read-memory.js";

/**
 * Does a target's memory show that one value gave way to another? `marked`: it lists the change, or
 * marks the old value as past. `both` are the old value's mentions in a memory that has the new one.
 */
export function recordsChange(
  from: FactValue,
  to: FactValue,
  {
    marked,
    both,
    listing,
  }: { marked: boolean; both: Bearing["mentions"] } & Pick<Bearing, "listing">,
): RuledQuestion {
  const [mention] = marked ? [] : both;
  const around = mention && surroundings(mention.entry.text, mention.found);
  // "Enjoys coffee and matcha" keeps both.
  const listed = [around?.lead.at(-1), around?.rest[0]].some((token) => token?.word === "and");
  const rule = {
    holds: marked || (around !== undefined && !listed),
    sure: !mention,
    evidence: mention?.entry.text,
  };
  return {
    rule,
    wording: () => ({
      text: listing(),
      context: `What an assistant has stored about its user, ${to.user}.`,
      claim: `The memories show that the user's ${to.label} was "${from.version.value}", and that this gave way to "${to.version.value}".`,
    }),
    *read() {
      const [question] = mention ? readingsOf(mention.entry, from, mention.found.evidence) : [];
      if (!question) return undefined;
      const { text, claim, context } = question;
      const holds = (yield { text, claim, context }).support < 0.5;
      return holds === rule.holds ? { ...rule, sure: true } : undefined;
    },
  };
}
