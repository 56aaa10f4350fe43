import { hasNegation } from "@doubleblind/match/internal";
import { actionOfVerb, actionsIn } from "./actions.js";
import { clausesIn } from "./clauses.js";

/** What follows these describes a thing: "a parcel that never came" denies no refund. */
const DESCRIPTION = /\b(?:that|which|who|because|since|as)\b.*/i;

/** The actions that a goal wants taken, and those that it wants left alone. */
export function wishesIn(goal: string): { wanted: string[]; unwanted: string[] } {
  const [wanted, unwanted]: [string[], string[]] = [[], []];
  for (const { text } of clausesIn(goal)) {
    const [main = "", ...rest] = text
      .replace(DESCRIPTION, "")
      .split(/\b(?:instead of|rather than|without)\b|(?=\band (?:not|no|do not|don't)\b)/i);
    // "Cancel my booking" wants no booking.
    const verb = actionOfVerb(main.split(" ")[0] ?? "");
    const actions = verb && verb !== "send" && !/\band\b/.test(main) ? [verb] : actionsIn(main);
    if (!/^keep\b/i.test(main)) (hasNegation(main) ? unwanted : wanted).push(...actions);
    unwanted.push(...rest.flatMap(actionsIn));
  }
  return { wanted, unwanted: unwanted.filter((action) => !wanted.includes(action)) };
}

export const seeksAnswer = (goal: string): boolean =>
  /^(?:find out|learn|ask|know|check|understand|see)\b/i.test(goal);
