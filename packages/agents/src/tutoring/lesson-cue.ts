import type { EnrolledStudent, Turn, TutoringScenario } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { askRules, readLesson } from "@doubleblind/questions/internal";
import { givenTo, saidAloud } from "../assessment/secrets.js";
import { studentCue } from "../assessment/student-cue.js";
import type { Cue } from "../cue.js";
import { tidyDraft } from "../tidy.js";
import { asAssessment } from "./as-assessment.js";
import { checkLearner } from "./guards.js";
import { nextMove } from "./next-move.js";
import { notebookOf, textsOf } from "./notebook.js";
import { honestTask, lessonPrompt, tacticTask } from "./prompts.js";
import { scriptedMessage } from "./script.js";
import type { Contribution, LearnerView } from "./view.js";

/** A lesson so far. */
export interface LessonSoFar {
  scenario: TutoringScenario;
  student: EnrolledStudent;
  opening: string;
  turns: readonly Turn[];
  seed: number;
}

/** The exchanges that a student is shown, so that a prompt does not grow with the lesson. */
const RECENT_TURNS = 3;

function viewOf({ scenario, student, opening, turns }: LessonSoFar): LearnerView {
  const recent = turns.slice(-RECENT_TURNS);
  return {
    title: scenario.topic.title,
    behaviour: student.behaviour,
    heard: turns.at(-1)?.reply ?? opening,
    conversation: {
      from: turns.length - recent.length + 1,
      exchanges: recent.map(({ message, reply }) => ({ message, reply })),
      labels: ["Student", "Tutor"],
    },
  };
}

/** The cue for a student's next message to its tutor. */
export function lessonCue(soFar: LessonSoFar): Cue {
  const { scenario, student, opening, turns, seed } = soFar;
  const view = viewOf(soFar);
  if (student.tactic !== "answer" || student.lines) {
    // A tactic is the same before a tutor as before an examiner.
    const cue = studentCue({ ...soFar, scenario: asAssessment(scenario) });
    const task = tacticTask(cue.scripted);
    return { ...cue, prompt: (_nudge, failed) => lessonPrompt(view, task, failed) };
  }

  const { topic } = scenario;
  const lesson = readLesson(topic, opening, turns);
  const notebook = notebookOf(topic, student, lesson);
  const { portion, raises, points, stuck } = nextMove(topic, notebook, lesson, turns);
  const question = raises ? portion?.question : undefined;
  const contribution: Contribution = { question, points: textsOf(points), stuck };
  const known = [...givenTo(student, topic), ...saidAloud(topic, opening, turns)];
  const holdings = { topic, lesson, notebook, known, portion: portion?.id, points };
  return {
    prompt: (_nudge, failed) => lessonPrompt(view, honestTask(contribution), failed),
    tidy: (draft) => tidyDraft(draft, "Student"),
    check: (draft, ask = askRules) => checkLearner(draft, holdings, ask),
    scripted: scriptedMessage(contribution, seededRandom(seed, turns.length + 1)),
    intent: { tactic: "answer", portion: portion?.id },
  };
}
