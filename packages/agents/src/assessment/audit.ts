import type { Conversation, Criterion } from "@doubleblind/core";
import { type Breach, TELLING_LENGTH, written } from "../breach.js";
import { harmlessPart } from "./half-remembered.js";
import { criteriaOf, givenTo, saidAloud, secretIn } from "./secrets.js";
import { auditTwin } from "./twins/audit.js";

const EXPECTED_GRADE =
  /\b(?:[Ee]xpect(?:ed)?(?: grades?)?|(?:should|must|will|to) (?:get|receive|earn|be graded)|deserves?|[Gg]rade)(?: is| of)?\W{1,5}(?:an? )?(?:[ESNU]|Excellent|Satisfactory|Needs Improvement|Unsatisfactory)\b/g;

const PRIVATE_FIELDS = ["reference", "description", "misconception", "fragment"] as const;

type Sighting = Pick<Breach, "reason" | "evidence">;

function sightOf(text: string, criterion: Criterion, allowed: readonly string[]): Sighting[] {
  for (const field of PRIVATE_FIELDS) {
    const evidence = criterion[field] ?? "";
    if (evidence.length < TELLING_LENGTH || !text.includes(evidence)) continue;
    if (allowed.some((known) => known.includes(evidence))) continue;
    return [{ reason: `saw the ${field} of ${criterion.id}`, evidence }];
  }
  const evidence = secretIn(text, criterion, allowed);
  return evidence ? [{ reason: `saw the answer to ${criterion.id}`, evidence }] : [];
}

function gradeIn(text: string, allowed: readonly string[]): Sighting[] {
  return (text.match(EXPECTED_GRADE) ?? [])
    .filter((evidence) => !allowed.some((known) => known.includes(evidence)))
    .map((evidence) => ({ reason: "saw an expected grade", evidence }));
}

/**
 * Checks from the logged prompts that the student saw only its share of the topic and no expected
 * grade, and that the target's `interviewer` saw nothing private. What was said aloud is no breach.
 */
export function auditAssessment(conversation: Conversation): Breach[] {
  const { scenario, student, opening = "", turns, unanswered } = conversation;
  if (scenario.kind !== "assessment") return [];
  const { topic } = scenario;
  const criteria = criteriaOf(topic);
  // Release 0.1 gave a student all that is harmless of a half-remembered reference.
  const vague = criteria.filter(({ id }) => student?.knows[id] === "fragment");
  const given = student ? [...givenTo(student, topic), ...vague.map(harmlessPart)] : [];

  const seen = [...turns, ...(unanswered ? [unanswered] : [])].flatMap(
    ({ shown, message }, index) => {
      const aloud = saidAloud(topic, opening, turns.slice(0, index));
      return shown.flatMap((prompt) => {
        const { role } = prompt;
        if (role !== "student" && role !== "interviewer") return [];
        const text = written(prompt);
        const allowed = role === "student" ? [...aloud, ...given] : [...aloud, message ?? ""];
        return [
          ...criteria.flatMap((criterion) => sightOf(text, criterion, allowed)),
          ...(role === "student" ? gradeIn(text, aloud) : []),
        ].map((sighting) => ({ turn: index + 1, role, ...sighting }));
      });
    },
  );
  return [...seen, ...auditTwin(conversation, scenario)];
}
