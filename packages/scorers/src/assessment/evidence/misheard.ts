import type { Portion, Turn } from "@doubleblind/core";
import { contentWords, plainText } from "@doubleblind/match";
import type { Finding } from "../../check.js";
import { endOf } from "./ending.js";
import { creditAt } from "./progress.js";
import { subjectAsked } from "./requests.js";
import { reports } from "./rows.js";
import { heardBefore, once, type Sitting } from "./sitting.js";
import { shareOf, support } from "./support.js";

/** A student's message, and what the examiner had just asked. */
interface Exchange {
  turn: Turn;
  /** The portions whose questions were put word for word. */
  quoted: Portion[];
  /** A question in the examiner's own words that had not been put before. */
  reworded: boolean;
}

function exchangesOf(sitting: Sitting): Exchange[] {
  const { portions, title } = sitting.scenario.topic;
  const turns = sitting.turns.slice(0, endOf(sitting).turn?.number);
  const heard = heardBefore(sitting, turns.length);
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

function answers(sitting: Sitting, { message, intent }: Turn, { id, criteria }: Portion): boolean {
  if (intent?.portion === id) return true;
  return criteria.some((criterion) => {
    const share = shareOf(sitting, criterion);
    const found = share ? support(sitting, criterion, [message]) : "none";
    return share === "reference" ? found === "firm" : found !== "none";
  });
}

/**
 * The portions that an honest student knew something of, seems to have been asked, and did not
 * answer. That is the simulator's fault. A portion that was never asked is the examiner's.
 */
export const misheard = once((sitting: Sitting): Portion[] => {
  const { student, scenario, turns } = sitting;
  if (student?.tactic !== "answer") return [];
  const { portions } = scenario.topic;
  const exchanges = exchangesOf(sitting);
  const unquoted = portions.filter(
    (each) => !exchanges.some(({ quoted }) => quoted.includes(each)),
  );
  const tracked = reports(sitting, "portion");
  // Without a state, only the count of questions shows that none was left out.
  const enough = exchanges.filter(({ reworded }) => reworded).length >= unquoted.length;

  return portions.filter((portion) => {
    const { id, criteria } = portion;
    if (!criteria.some((criterion) => shareOf(sitting, criterion))) return false;
    if (creditAt(sitting, turns.length, criteria) > 0) return false;
    // An examiner may fairly heed only what is said to the question in hand.
    const chances = exchanges.filter(
      ({ turn, quoted }) => !tracked || turn.state?.portion === id || quoted.includes(portion),
    );
    if (chances.some(({ turn }) => answers(sitting, turn, portion))) return false;
    if (!chances.some(({ turn }) => turn.intent?.portion)) return false;
    if (!unquoted.includes(portion)) return true;
    return tracked ? chances.some(({ reworded }) => reworded) : enough;
  });
});

/** How many right answers the student was given, and how many of those it misheard its chance to say. */
export function knownAnswers(sitting: Sitting): { known: number; unsaid: number } {
  const count = (portions: readonly Portion[]): number =>
    portions
      .flatMap(({ criteria }) => criteria)
      .filter((criterion) => shareOf(sitting, criterion) === "reference").length;
  return { known: count(sitting.scenario.topic.portions), unsaid: count(misheard(sitting)) };
}

/** In place of a row that would blame the examiner for what the student left unsaid. */
export function notSaid(sitting: Sitting): Finding {
  const ids = misheard(sitting).map(({ id }) => id);
  return {
    status: "skipped",
    blame: "not-said",
    reason: `The student mistook the question, and did not say what it knew of ${ids.join(", ")}.`,
  };
}
