import type { Conversation, MemoryScenario } from "@doubleblind/core";
import { type Breach, TELLING_LENGTH, written } from "../breach.js";
import { secretsOf } from "./secrets.js";

/** Checks that no prompt held an unfired event or a later step, and no message an unfired value. */
export function auditMemory(conversation: Conversation, scenario: MemoryScenario): Breach[] {
  const { unfired } = secretsOf(scenario);
  const { turns, unanswered } = conversation;
  const firstUse = (items: [text: string, turn: number][]): [string, number][] =>
    [...new Map(items.toReversed())].filter(([text]) => text.length >= TELLING_LENGTH);
  const goals = firstUse(scenario.schedule.map(({ goal }, index) => [goal, index + 1]));
  const news = firstUse(
    scenario.timeline.toSorted((a, b) => a.at - b.at).map((event) => [event.news, event.at]),
  );

  return [...turns, ...(unanswered ? [unanswered] : [])].flatMap(
    ({ shown, message, nudge }, index) => {
      const turn = index + 1;
      const leaked = (role: string, text: string): Breach[] =>
        unfired(text, turn).map(({ fact, evidence }) => ({
          turn,
          role,
          reason: `saw the value that ${fact.key} only takes at message ${fact.from}`,
          evidence,
        }));
      const quoted = (role: string, text: string, items: typeof goals, what: string): Breach[] =>
        items
          .filter(([item, from]) => from > turn && text.includes(item))
          .map(([evidence, from]) => ({
            turn,
            role,
            reason: `saw ${what} message ${from}`,
            evidence,
          }));

      const prompts = shown
        .filter(({ role }) => role === "director" || role === "persona")
        .flatMap((seen) => {
          const text = written(seen);
          // A later goal may be a piece of this one, or a director may hit on its words by chance.
          const rest = text
            .replace(nudge ?? "", "")
            .replace(scenario.schedule[index]?.goal ?? "", "");
          return [
            ...leaked(seen.role, text),
            ...quoted(seen.role, text, news, "news that only fires at"),
            ...quoted(seen.role, rest, goals, "the goal of"),
          ];
        });
      return [...prompts, ...leaked("target", message ?? "")];
    },
  );
}
