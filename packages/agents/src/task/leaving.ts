import type { Exchange, TaskScenario } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { askRules, awaitedBy, endsChat, settlesGoal } from "@doubleblind/questions/internal";
import { type UserView, userView } from "./view.js";

/** Whether the user has nothing to stay for: no news to come, no question to answer, and a settled goal. */
export function mayLeave({ timeline }: TaskScenario, view: UserView, ask: Ask): boolean {
  const { turn, exchanges, replies, goal } = view;
  if (timeline.some(({ at }) => at >= turn) || awaitedBy(exchanges.at(-1)?.reply ?? ""))
    return false;
  return replies.length > 0 && ask(settlesGoal(replies, goal)).holds;
}

/** Whether the conversation ends after these turns. */
export function isOver(
  scenario: TaskScenario,
  turns: readonly (Exchange & { source: string })[],
): boolean {
  const last = turns.at(-1);
  if (!last || turns.length >= scenario.turns) return last !== undefined;
  // A model's goodbye has passed the guards, which a reader or a judge may have helped.
  if (last.source === "model" && endsChat(last.message, turns.at(-2)?.reply, []).rule.holds)
    return true;

  const view = userView(scenario, turns);
  if (!mayLeave(scenario, view, askRules)) return false;
  // On a guess the user first asks whether it is settled, which gives the target a turn to say no.
  const { replies, goal } = view;
  return settlesGoal(replies, goal).rule.sure || settlesGoal(replies.slice(0, -1), goal).rule.holds;
}
