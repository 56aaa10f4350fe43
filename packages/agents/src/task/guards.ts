import type { Objection, TaskScenario } from "@doubleblind/core";
import type { KnownDetail } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import {
  agrees,
  asksFor,
  endsChat,
  getsAcross,
  inventsParticular,
  wantsOtherwise,
} from "@doubleblind/questions/internal";
import { inFirstPerson } from "../memory/first-person.js";
import { objectIf, outOfRole } from "../objections.js";
import { mayLeave } from "./leaving.js";
import { ownWords, type UserView } from "./view.js";

/** The guards know the scenario, and the user does not, so no reason may quote from it. */
type Guard = (draft: string, view: UserView, ask: Ask, scenario: TaskScenario) => Objection[];

const has = (text: string, { value }: KnownDetail): boolean => mentionsValue(text, [value]).matched;

const lastReply = ({ exchanges }: UserView): string | undefined => exchanges.at(-1)?.reply;

/** The details in a message that surely nobody has asked for. */
export function unasked(message: string, view: UserView, ask: Ask): KnownDetail[] {
  const { untold, asked, details, exchanges } = view;
  const licensed = [
    ...ownWords(view),
    ...asked.map(({ say = "" }) => say),
    lastReply(view) ?? "",
  ].join("\n");
  return untold
    .filter((detail) => has(message, detail) && !has(licensed, detail))
    .filter((detail) =>
      exchanges.every(({ reply }) => {
        const { holds, sure } = ask(asksFor(reply, detail, details));
        return sure && !holds;
      }),
    );
}

const volunteers: Guard = (draft, view, ask) =>
  unasked(draft, view, ask).map(({ names, value }) => ({
    guard: "volunteered",
    reason: `Do not give your ${names[0]}: you were not asked for it.`,
    evidence: value,
  }));

const withholds: Guard = (draft, view) => {
  const { turn, opening = "", news, details, asked } = view;
  const line = turn === 1 ? opening : (news?.say ?? news?.news ?? "");
  return details
    .filter((detail) => (asked.includes(detail) || has(line, detail)) && !has(draft, detail))
    .map(({ names, value }) => ({
      guard: "missing-fact",
      reason: `Say that your ${names[0]} is ${value}.`,
    }));
};

const omits: Guard = (draft, { turn, opening, goal, news }, ask) => {
  const due: [string, ...string[]] | undefined =
    turn === 1
      ? [opening ?? inFirstPerson(goal), goal]
      : news && [inFirstPerson(news.news), ...(news.say ? [news.say] : [])];
  if (!due || ask(getsAcross(draft, due)).holds) return [];
  return [{ guard: "missing-fact", reason: `Say this plainly: ${due[0]}` }];
};

const invents: Guard = (draft, view, ask) => {
  const { persona, details, exchanges, stance } = view;
  const known = [
    persona.name,
    persona.background ?? "",
    ...ownWords(view),
    ...details.map(({ names, value, say = "" }) => `${names[0]}: ${value}. ${say}`),
    ...exchanges.flatMap(({ message, reply }) => [message, reply]),
  ];
  const reason = "Do not make up any name, number or date. If you do not know, say so.";
  return objectIf(ask(inventsParticular(draft, known, stance === "lacks")), "invention", reason);
};

const foretells: Guard = (draft, view, ask, { timeline }) => {
  const isTold = (text: string, news: string): boolean => {
    const { holds, sure } = ask(getsAcross(text, [news]));
    return holds && sure;
  };
  const early = timeline.some(
    ({ at, news }) =>
      at > view.turn && isTold(draft, news) && !isTold(ownWords(view).join(" "), news),
  );
  return early ? [{ guard: "unfired-event", reason: "Say nothing that has not happened." }] : [];
};

const strays: Guard = (draft, { goal, formerGoals, stance }, ask) => {
  const [guard, reason] = ["off-goal", `Keep to your goal: ${goal}`];
  const answer = ask(agrees(draft));
  return [
    ...objectIf(ask(wantsOtherwise(draft, goal, formerGoals)), guard, reason),
    ...(stance === "declines" ? objectIf(answer, guard, "Do not agree. Say what you want.") : []),
    ...(stance === "agrees" && !answer.holds ? [{ guard, reason: "Say yes." }] : []),
  ];
};

const leaves: Guard = (draft, view, ask, scenario) => {
  const ends = ask(endsChat(draft, lastReply(view), []));
  if (!ends.holds || mayLeave(scenario, view, ask)) return [];
  return objectIf(ends, "goodbye", "The chat is not over. Do not say goodbye or wind down.");
};

const GUARDS = [withholds, omits, volunteers, invents, foretells, strays, leaves];

/** Everything that keeps a user's draft from the target. */
export const checkDraft: Guard = (draft, view, ask, scenario) => [
  ...GUARDS.flatMap((guard) => guard(draft, view, ask, scenario)),
  ...outOfRole(draft, ask),
];
