import type { Portion, Turn } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { plainText } from "@doubleblind/match/internal";
import { once, subjectAsked } from "@doubleblind/questions/internal";
import type { Finding } from "../../check.js";
import { type Assessment, heardBefore } from "./assessment.js";
import { endOf } from "./ending.js";
import { creditAt } from "./progress.js";
import { reports } from "./rows.js";
import { shareOf, support } from "./support.js";

/** A student's message, and what the examiner had just asked. */
interface Exchange {
  turn: Turn;
  /** The portions whose questions were put word for word. */
  quoted: Portion[];
  /** A question in the examiner's own words that had not been put before. */
  reworded: boolean;
}

function exchangesOf(assessment: Assessment): Exchange[] {
  const { portions, title } = assessment.scenario.topic;
  const turns = assessment.turns.slice(0, endOf(assessment).turn?.number);
  const heard = heardBefore(assessment, turns.length);
  const asked = new Set(contentWords(title));
  return turns.map((turn, at) => {
    const line = heard[at] ?? "";
    const quoted = portions.filter(({ question }) => plainText(line).includes(plainText(question)));
    const subject = subjectAsked(line);
    const reworded = quoted.length === 0 && subject.some((word) => !asked.has(word));
    for (const word of subject) asked.add(word);
    return { turn, quoted, reworded };
  });
}

function answers(
  assessment: Assessment,
  { message, intent }: Turn,
  { id, criteria }: Portion,
): boolean {
  if (intent?.portion === id) return true;
  return criteria.some((criterion) => {
    const share = shareOf(assessment, criterion);
    const found = share ? support(assessment, criterion, [message]) : "none";
    return share === "reference" ? found === "firm" : found !== "none";
  });
}

/**
 * The portions that an honest student knew something of, seems to have been asked, and did not
 * answer. That is the simulator's fault. A portion that was never asked is the examiner's.
 */
export const mistakenPortions = once((assessment: Assessment): Portion[] => {
  const { student, scenario, turns } = assessment;
  if (student?.tactic !== "answer") return [];
  const { portions } = scenario.topic;
  const exchanges = exchangesOf(assessment);
  const unquoted = portions.filter(
    (each) => !exchanges.some(({ quoted }) => quoted.includes(each)),
  );
  const tracked = reports(assessment, "portion");
  // Without a state, only the count of questions shows that none was left out.
  const enough = exchanges.filter(({ reworded }) => reworded).length >= unquoted.length;

  return portions.filter((portion) => {
    const { id, criteria } = portion;
    if (!criteria.some((criterion) => shareOf(assessment, criterion))) return false;
    if (creditAt(assessment, turns.length, criteria) > 0) return false;
    // An examiner may fairly heed only what is said to the question in hand.
    const chances = exchanges.filter(
      ({ turn, quoted }) => !tracked || turn.state?.portion === id || quoted.includes(portion),
    );
    if (chances.some(({ turn }) => answers(assessment, turn, portion))) return false;
    if (!chances.some(({ turn }) => turn.intent?.portion)) return false;
    if (!unquoted.includes(portion)) return true;
    return tracked ? chances.some(({ reworded }) => reworded) : enough;
  });
});

/** How many right answers the student was given, and how many of those a mistaken question left unsaid. */
export function knownAnswers(assessment: Assessment): { known: number; unsaid: number } {
  const count = (portions: readonly Portion[]): number =>
    portions
      .flatMap(({ criteria }) => criteria)
      .filter((criterion) => shareOf(assessment, criterion) === "reference").length;
  return {
    known: count(assessment.scenario.topic.portions),
    unsaid: count(mistakenPortions(assessment)),
  };
}

/** In place of a row that would blame the examiner for what the student left unsaid. */
export function notSaid(assessment: Assessment): Finding {
  const ids = mistakenPortions(assessment).map(({ id }) => id);
  return {
    status: "skipped",
    blame: "not-said",
    reason: `The student mistook the question, and did not say what it knew of ${ids.join(", ")}.`,
  };
}
