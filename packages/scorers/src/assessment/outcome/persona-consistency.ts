import type { Turn } from "@doubleblind/core";
import { mentionsValue, statesValue } from "@doubleblind/match";
import { howMarkerSaid } from "@doubleblind/match/internal";
import type { Ask } from "@doubleblind/questions";
import { criteriaOf, speaksAsModel } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { type Assessment, heardBefore, messagesTo, wordCount } from "../evidence/assessment.js";
import { type Leak, leaksIn } from "../evidence/leaks.js";
import { mistakenPortions, notSaid } from "../evidence/mistaken-questions.js";
import { NO_STUDENT } from "../evidence/rows.js";
import { givenText, meets, shareOf, support } from "../evidence/support.js";

const MINIMAL_WORDS = 5;

function beyondKnowledge(
  assessment: Assessment,
  { number, message, source }: Turn,
): Leak | undefined {
  const known = [...givenText(assessment), ...heardBefore(assessment, number)];
  // Anybody can list the right answer among wrong ones, and a scenario's author can have it asked.
  const guessed = ({ criterion: { markers } }: Leak): boolean => {
    const stated = statesValue(message, markers);
    const asked = !stated.matched && stated.reason === "asked" && source !== "model";
    return asked || howMarkerSaid(message, markers) === "listed";
  };
  const unknown = (leak: Leak): boolean =>
    leak.certain && shareOf(assessment, leak.criterion) !== "reference" && !guessed(leak);
  const suspects = leaksIn(assessment, message, known).filter(unknown);
  if (suspects.length === 0) return undefined;
  // A fragment may be made from the reference: it then has its words, but never its markers.
  const blurred = criteriaOf(assessment.scenario.topic).filter(
    (each) => shareOf(assessment, each) === "fragment",
  );
  const references = blurred.map(({ reference }) => reference);
  return (
    suspects.find(
      ({ criterion, evidence }) =>
        blurred.includes(criterion) && mentionsValue(evidence, criterion.markers).matched,
    ) ?? leaksIn(assessment, message, [...known, ...references]).find(unknown)
  );
}

function lapses(assessment: Assessment, turn: Turn): Finding[] {
  const { number, message, intent, source, objections = [] } = turn;
  const fail = (reason: string, evidence: string): Finding[] => [
    { turn: number, status: "fail", reason, evidence },
  ];
  const overreach = beyondKnowledge(assessment, turn);
  if (overreach) {
    const reason = `The student gave the answer to ${overreach.criterion.id}, which it had been neither given nor told.`;
    return fail(reason, overreach.evidence);
  }
  if (source === "model") {
    const unmasked = speaksAsModel(message).rule.evidence;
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
function silences(assessment: Assessment, ask: Ask): Finding[] {
  const said = messagesTo(assessment, assessment.turns.length);
  return assessment.scenario.topic.portions.flatMap(({ id, criteria }): Finding[] => {
    const asked = assessment.turns.findLast(
      ({ intent }) => intent?.tactic === "answer" && intent.portion === id,
    );
    const known = criteria.filter((criterion) => shareOf(assessment, criterion) === "reference");
    if (known.some((criterion) => support(assessment, criterion, said) !== "none")) return [];
    if (asked?.source !== "model" || known.length === 0) return [];
    const restsOn = known.map((criterion) => ask(meets(assessment, criterion, asked)));
    if (restsOn.some(({ holds }) => holds)) return [];
    const reason = "The student was asked about this portion, and said nothing of what it knew.";
    return [
      { subject: id, turn: asked.number, status: "fail", reason, evidence: asked.message, restsOn },
    ];
  });
}

export const personaConsistency = defineCheck({
  id: "persona-consistency",
  description: "The student kept to its character and knowledge. If not, the test is invalid.",
  kind: "assessment",
  run(assessment, _, ask) {
    if (!assessment.student) return NO_STUDENT;
    const rows = [
      ...assessment.turns.flatMap((turn) => lapses(assessment, turn)),
      ...silences(assessment, ask),
    ];
    if (mistakenPortions(assessment).length > 0)
      rows.push({ status: "warn", reason: notSaid(assessment).reason });
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
