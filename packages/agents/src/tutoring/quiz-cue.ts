import type { Portion, QuizAnswer } from "@doubleblind/core";
import { askRules, readLesson } from "@doubleblind/questions/internal";
import type { Cue } from "../cue.js";
import { tidyDraft } from "../tidy.js";
import { checkLearner } from "./guards.js";
import type { LessonSoFar } from "./lesson-cue.js";
import { type Entry, notebookOf, ownNotes, remarksIn, textsOf } from "./notebook.js";
import { quizPrompt } from "./prompts.js";
import { NO_ANSWER } from "./script.js";
import type { QuizView } from "./view.js";

/** The cue for one answer of the quiz. Every student gives it honestly, whatever its tactic. */
export function quizCue(
  { scenario: { topic }, student, opening, turns }: LessonSoFar,
  when: QuizAnswer["when"],
  { id: portion, question }: Portion,
): Cue {
  const onIt = (entries: readonly Entry[]): Entry[] =>
    entries.filter((one) => one.portion === portion);
  const lesson = when === "after" ? readLesson(topic, opening, turns) : [];
  const notebook = notebookOf(topic, student, lesson);
  const view: QuizView = {
    title: topic.title,
    question,
    notes: textsOf(onIt(ownNotes(topic, student))),
    told: lesson.map(({ text }) => text),
  };
  const written = onIt([...notebook, ...remarksIn(lesson)]).sort((a, b) => a.turn - b.turn);
  const known = [question, ...view.notes, ...view.told];
  const holdings = { topic, lesson, notebook, known, portion, points: written };
  return {
    prompt: (_nudge, failed) => quizPrompt(view, failed),
    tidy: (draft) => tidyDraft(draft, "Answer"),
    check: (draft, ask = askRules) => checkLearner(draft, holdings, ask),
    scripted: textsOf(written).join("\n") || NO_ANSWER,
    // With nothing to answer from, a model could only guess.
    fixed: written.length === 0,
  };
}
