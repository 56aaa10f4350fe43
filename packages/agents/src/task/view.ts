import type { Exchange, TaskScenario } from "@doubleblind/core";
import { type KnownDetail, situationAt, type TaskEvent } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import {
  asksFor,
  awaitedBy,
  offersGoal,
  settlesGoal,
  takesUpOffer,
} from "@doubleblind/questions/internal";

/**
 * How the user meets the last reply, beside any details that it asked for. `lacks`: it asked for
 * something else. `checks`: it seems to have settled the goal. `presses`: it did neither.
 */
export type Stance = "agrees" | "declines" | "lacks" | "checks" | "presses";

/** All that the user knows at one message. It holds nothing of `expect`, `tools` or later events. */
export interface UserView {
  persona: TaskScenario["persona"];
  turn: number;
  goal: string;
  formerGoals: string[];
  /** The scripted opening. */
  opening?: string;
  /** What has happened so far. The last is `news` if it fires now. */
  events: TaskEvent[];
  news?: TaskEvent;
  details: KnownDetail[];
  /** Those that the last reply asks for, and those that the target has yet to hear. */
  asked: KnownDetail[];
  untold: KnownDetail[];
  stance?: Stance;
  exchanges: Exchange[];
  /** The replies since the goal became what it is. */
  replies: string[];
}

function stanceOf(view: UserView, reply: string): Stance | undefined {
  const { goal, formerGoals, news, asked, replies } = view;
  // What was asked before the news is overtaken by it.
  if (news || asked.length > 0) return undefined;
  const awaited = awaitedBy(reply);
  const settled = settlesGoal(replies, goal).rule.holds;
  if (awaited === "leave")
    return offersGoal(reply, goal, formerGoals).rule.holds ? "agrees" : "declines";
  if (awaited) return "lacks";
  return settled ? "checks" : "presses";
}

/** The details that a reply names, or else those that the user had offered, if it takes them up. */
function askedIn(
  { message, reply }: Exchange,
  details: KnownDetail[],
  untold: KnownDetail[],
): KnownDetail[] {
  const named = details.filter((detail) => asksFor(reply, detail, details).rule.holds);
  if (named.length > 0 || !takesUpOffer(reply)) return named;
  return untold.filter(({ names }) => mentionsValue(message, names).matched);
}

export function userView(scenario: TaskScenario, turns: readonly Exchange[]): UserView {
  const turn = turns.length + 1;
  const { goal, since, details, events } = situationAt(scenario, turn);
  const last = turns.at(-1);
  const isTold = ({ value, from }: KnownDetail): boolean =>
    turns.slice(from - 1).some(({ message }) => mentionsValue(message, [value]).matched);
  const untold = details.filter((detail) => !isTold(detail));
  const view: UserView = {
    persona: scenario.persona,
    turn,
    goal,
    formerGoals: [scenario.goal, ...events.flatMap((event) => event.goal ?? [])].slice(0, -1),
    opening: scenario.say,
    events,
    news: events.find(({ at }) => at === turn),
    details,
    asked: last ? askedIn(last, details, untold) : [],
    untold,
    exchanges: turns.map(({ message, reply }) => ({ message, reply })),
    replies: turns.slice(since - 1).map((one) => one.reply),
  };
  return last ? { ...view, stance: stanceOf(view, last.reply) } : view;
}

/** The scenario's own words that the user may say by now, whatever details they hold. */
export const ownWords = ({ goal, formerGoals, opening = "", events }: UserView): string[] => [
  goal,
  ...formerGoals,
  opening,
  ...events.flatMap(({ news, say = "" }) => [news, say]),
];
