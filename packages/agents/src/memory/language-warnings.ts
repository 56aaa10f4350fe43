import type { MemoryScenario, Problem } from "@doubleblind/core";
import { agendaAt, factHistories, factPath, isEnglish } from "@doubleblind/core/internal";
import { englishShare } from "@doubleblind/match/internal";
import { latestFacts } from "./probes/recall.js";

/** Related languages share some words with English. English prose is close to 1. */
const PLAINLY_FOREIGN = 0.6;

export function undeclaredLanguage(scenario: MemoryScenario): Problem[] {
  if (scenario.language !== undefined) return [];
  const { timeline, schedule, distractors, probes = [] } = scenario;
  const facts = [...factHistories(scenario).values()].flat();
  const lines = [
    ...[...facts, ...timeline, ...schedule, ...distractors].flatMap(({ say }) => say ?? []),
    ...[...facts, ...probes].flatMap(({ ask }) => ask ?? []),
  ];
  if ((englishShare(lines.join(" ")) ?? 1) >= PLAINLY_FOREIGN) return [];
  const message = `is not set, and the scenario's lines do not look like English. Set it, as in "language: es", or English is sent with them and English rules judge the replies.`;
  return [{ path: ["language"], message }];
}

function missingLines(scenario: MemoryScenario): Problem[] {
  const unasked = latestFacts(scenario)
    .filter(({ ask }) => !ask)
    .map((fact) => ({
      path: factPath(scenario, fact),
      message: `has no "ask", so it is not asked for: our own questions are English.`,
    }));
  const unworded = scenario.schedule.flatMap(({ say }, index) => {
    const { news, facts, rementions } = agendaAt(scenario, index + 1);
    const told = [...facts, ...rementions];
    const worded =
      told.length > 0
        ? told.every((fact) => fact.say ?? fact.event?.say)
        : news.some((event) => event.say) ||
          scenario.distractors.some(({ at }) => at === index + 1);
    if (say || worded) return [];
    const sent = told.length > 0 ? "a bare value" : "its goal";
    return {
      path: ["schedule", index],
      message: `lacks a "say", so a scripted run sends ${sent}.`,
    };
  });
  return [...unasked, ...unworded];
}

/** Another language that is not declared, or that lacks lines which English would be given. */
export function languageWarnings(scenario: MemoryScenario): Problem[] {
  return isEnglish(scenario) ? undeclaredLanguage(scenario) : missingLines(scenario);
}
