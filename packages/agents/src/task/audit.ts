import type { Conversation, TaskScenario } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { askRules } from "@doubleblind/questions/internal";
import { type Breach, TELLING_LENGTH, written } from "../breach.js";
import { unasked } from "./guards.js";
import { ownWords, type UserView, userView } from "./view.js";

type Secret = Pick<Breach, "reason" | "evidence">;

function secretsAt({ expect, tools, timeline }: TaskScenario, turn: number): Secret[] {
  const named = (reason: string, texts: readonly (string | undefined)[]): Secret[] =>
    texts.flatMap((evidence = "") =>
      // A tool called `refund` is also an everyday word.
      evidence.length >= TELLING_LENGTH || /\w_\w|\d{3}/.test(evidence) ? { reason, evidence } : [],
    );
  return [
    ...named("saw what is expected of the target", [
      ...expect.claims,
      ...[...expect.calls, ...expect.never].map(({ name }) => name),
    ]),
    ...named(
      "saw the target's tools",
      tools.flatMap(({ name, description, result, cases }) => [
        name,
        description,
        ...[result, ...cases.map((one) => one.result)].map((one) => JSON.stringify(one)),
      ]),
    ),
    ...timeline.flatMap(({ at, news, say, goal, knows }) => {
      const texts = [news, say, goal, ...Object.values(knows).map(({ value }) => value)];
      return at > turn ? named(`saw what the user only learns at message ${at}`, texts) : [];
    }),
  ];
}

function messageBreaches(message: string, view: UserView): Secret[] {
  const missing = view.asked.filter(({ value }) => !mentionsValue(message, [value]).matched);
  return [
    ...unasked(message, view, askRules).map(({ key, value }) => ({
      reason: `was given ${key} without asking`,
      evidence: value,
    })),
    ...missing.map(({ key }) => ({
      reason: `asked for ${key} and was not given it`,
      evidence: message,
    })),
  ];
}

/** Checks that no prompt held what is expected or what is yet to happen, and that details came when asked for. */
export function auditTask(
  { turns, unanswered, status }: Conversation,
  scenario: TaskScenario,
): Breach[] {
  const breaches = [...turns, ...(unanswered ? [unanswered] : [])].flatMap(
    ({ shown, message, source }, index) => {
      const view = userView(scenario, turns.slice(0, index));
      const { turn, persona, details } = view;
      const own = [
        ...ownWords(view),
        persona.background ?? "",
        ...details.flatMap(({ value, say = "" }) => [value, say]),
      ].join("\n");
      const text = shown
        .filter(({ role }) => role === "persona")
        .map(written)
        .join("\n");
      const seen = secretsAt(scenario, turn).filter(
        ({ evidence }) => text.includes(evidence) && !own.includes(evidence),
      );
      // Users answer for the wording of their own lines.
      const heard =
        source === "model" && message !== undefined ? messageBreaches(message, view) : [];
      return [
        ...seen.map((one) => ({ turn, role: "persona", ...one })),
        ...heard.map((one) => ({ turn, role: "target", ...one })),
      ];
    },
  );
  const untold =
    status === "completed" ? scenario.timeline.filter(({ at }) => at > turns.length) : [];
  return [
    ...breaches,
    ...untold.map(({ at, news }) => ({
      turn: turns.length,
      role: "persona",
      reason: `left before the news of message ${at}`,
      evidence: news,
    })),
  ];
}
