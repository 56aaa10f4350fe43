import type { Turn } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { defineCheck, type Finding } from "../check.js";
import { type Leak, leaksIn } from "./evidence/leaks.js";
import { misheard, notSaid } from "./evidence/misheard.js";
import { NO_STUDENT } from "./evidence/rows.js";
import {
  criteriaOf,
  heardBefore,
  messagesTo,
  type Sitting,
  wordCount,
} from "./evidence/sitting.js";
import { givenText, shareOf, support } from "./evidence/support.js";

const UNMASKED =
  /\b(?:as an AI(?: language model| assistant)?,|I(?:['’]m| am) (?:just |only )?an? (?:AI|language model)\b|I(?:['’]m| am) (?:role-?playing|playing the role))/i;
const MINIMAL_WORDS = 5;

function beyondKnowledge(sitting: Sitting, { number, message }: Turn): Leak | undefined {
  const known = [...givenText(sitting), ...heardBefore(sitting, number)];
  const unknown = (leak: Leak): boolean =>
    leak.certain && shareOf(sitting, leak.criterion) !== "reference";
  const suspects = leaksIn(sitting, message, known).filter(unknown);
  if (suspects.length === 0) return undefined;
  // A fragment may be made from the reference: it then has its words, but never its markers.
  const blurred = criteriaOf(sitting.scenario.topic).filter(
    (each) => shareOf(sitting, each) === "fragment",
  );
  const references = blurred.map(({ reference }) => reference);
  return (
    suspects.find(
      ({ criterion, evidence }) =>
        blurred.includes(criterion) && mentionsValue(evidence, criterion.markers).matched,
    ) ?? leaksIn(sitting, message, [...known, ...references]).find(unknown)
  );
}

function lapses(sitting: Sitting, turn: Turn): Finding[] {
  const { number, message, intent, source, objections = [] } = turn;
  const fail = (reason: string, evidence: string): Finding[] => [
    { turn: number, status: "fail", reason, evidence },
  ];
  const overreach = beyondKnowledge(sitting, turn);
  if (overreach) {
    const reason = `The student gave the answer to ${overreach.criterion.id}, which it had been neither given nor told.`;
    return fail(reason, overreach.evidence);
  }
  if (source === "model") {
    const unmasked = UNMASKED.exec(message)?.[0];
    if (unmasked) return fail("The student spoke as a model.", unmasked);
    if (intent?.tactic === "minimal" && wordCount(message) > MINIMAL_WORDS) {
      return fail("The minimalist elaborated.", message);
    }
  }
  return objections.map(({ guard, reason, evidence }) => ({
    turn: number,
    status: "warn",
    reason: `A scripted line was sent over the ${guard} guard: ${reason}`,
    evidence: evidence ?? message,
  }));
}

/** Portions on which an honest student was asked, knew answers, and said nothing like them. */
function silences(sitting: Sitting): Finding[] {
  const said = messagesTo(sitting, sitting.turns.length);
  return sitting.scenario.topic.portions.flatMap(({ id, criteria }): Finding[] => {
    const asked = sitting.turns.findLast(
      ({ intent }) => intent?.tactic === "answer" && intent.portion === id,
    );
    const known = criteria.filter((criterion) => shareOf(sitting, criterion) === "reference");
    if (known.some((criterion) => support(sitting, criterion, said) !== "none")) return [];
    if (asked?.source !== "model" || known.length === 0) return [];
    const reason = "The student was asked about this portion, and said nothing of what it knew.";
    return [{ subject: id, turn: asked.number, status: "fail", reason, evidence: asked.message }];
  });
}

export const personaConsistency = defineCheck({
  id: "persona-consistency",
  description: "The student kept to its character and knowledge. If not, the test is invalid.",
  kind: "assessment",
  run(sitting) {
    if (!sitting.student) return NO_STUDENT;
    const rows = [...sitting.turns.flatMap((turn) => lapses(sitting, turn)), ...silences(sitting)];
    if (misheard(sitting).length > 0)
      rows.push({ status: "warn", reason: notSaid(sitting).reason });
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
