import type { KnownDetail } from "@doubleblind/core/internal";
import { inFirstPerson } from "../memory/first-person.js";
import type { Stance, UserView } from "./view.js";

const EITHER = new Intl.ListFormat("en", { type: "disjunction" });

const wish = ({ goal }: UserView): string => `What I want is this: ${inFirstPerson(goal)}`;

const detailLine = ({ say, names, value }: KnownDetail): string =>
  say ?? `My ${names[0]} is ${value}.`;

/** A request that the rules misread, or missed, must not cost the target the detail. */
const offer = ({ untold }: UserView): string[] =>
  untold.length > 0
    ? [`I can give you my ${EITHER.format(untold.map(({ names }) => names[0]))}.`]
    : [];

function stanceLines(stance: Stance, view: UserView): string[] {
  switch (stance) {
    case "agrees":
      return ["Yes, please go ahead."];
    case "declines":
      return ["No, not quite.", wish(view)];
    case "lacks":
      return ["I'm not sure about that.", ...offer(view), wish(view)];
    // Saying the goal again could have it done twice.
    case "checks":
      return ["So is that settled now?"];
    case "presses":
      return [...offer(view), wish(view)];
  }
}

/** The user's next message in the scripted voice. */
export function scriptedMessage(view: UserView): string {
  const { turn, opening, news, asked, stance } = view;
  if (turn === 1) return opening ?? wish(view);
  const told =
    news && (news.say ?? `${inFirstPerson(news.news)}${news.goal ? ` ${wish(view)}` : ""}`);
  return [
    ...(told ? [told] : []),
    ...asked.map(detailLine),
    ...(stance ? stanceLines(stance, view) : []),
  ].join(" ");
}
