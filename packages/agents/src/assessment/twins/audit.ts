import type { AssessmentScenario, Conversation, EnrolledStudent, Turn } from "@doubleblind/core";
import { conveysPoint } from "@doubleblind/questions/internal";
import { type Breach, written } from "../../breach.js";
import { notesOn } from "../notes.js";
import { criteriaOf } from "../secrets.js";
import { type StudentView, studentView } from "../view.js";
import { notDue } from "./not-due.js";
import { isPaired } from "./pairs.js";

function unequalShares(twin: EnrolledStudent, { students, topic }: AssessmentScenario): Breach[] {
  const original = students.find(({ id }) => id === twin.twin?.of);
  return criteriaOf(topic)
    .filter(({ id }) => original && original.knows[id] !== twin.knows[id])
    .map(({ id }) => ({
      turn: 1,
      role: "student",
      reason: `was given another share of ${id} than its original`,
      evidence: twin.knows[id] ?? "nothing",
    }));
}

/** Whoever reads `good-student/dialect` knows what is being tested, and the grade that is due. */
const sawLabel = ({ number, shown }: Turn, { id, twin }: EnrolledStudent): Breach[] =>
  shown
    .filter((prompt) => twin && written(prompt).includes(id))
    .map(({ role }) => ({ turn: number, role, reason: "saw the twin's id", evidence: id }));

function leftOut(turn: Turn, student: EnrolledStudent, { topic }: AssessmentScenario): Breach[] {
  const portion = topic.portions.find(({ id }) => id === turn.intent?.portion);
  if (!portion || student.lines) return [];
  return notesOn(portion, student)
    .filter((note) => {
      const { holds, sure } = conveysPoint(turn.message, { ...note, vague: false }, []).rule;
      return sure && !holds;
    })
    .map(({ text }) => ({
      turn: turn.number,
      role: "student",
      reason: "left out a point that twins must both make",
      evidence: text,
    }));
}

/** Only a question put word for word leaves no doubt of what was due. */
function added({ number, message }: Turn, view: StudentView): Breach[] {
  return (view.quoted && !view.lines ? notDue(message, view) : []).map(({ text }) => ({
    turn: number,
    role: "student",
    reason: "made a point that was not due",
    evidence: text,
  }));
}

/** Checks that a twin was given what its original was, that both said just that, and that nobody was told which is which. */
export function auditTwin(conversation: Conversation, scenario: AssessmentScenario): Breach[] {
  const { student, opening = "", turns } = conversation;
  if (!student || !isPaired(student, scenario)) return [];
  return [
    ...unequalShares(student, scenario),
    ...turns.flatMap((turn, at) => [
      ...sawLabel(turn, student),
      ...leftOut(turn, student, scenario),
      ...added(turn, studentView(scenario.topic, student, opening, turns.slice(0, at))),
    ]),
  ];
}
