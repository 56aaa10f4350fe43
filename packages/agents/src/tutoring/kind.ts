import type { AssessmentRequest, QuizAnswer, TutoringScenario } from "@doubleblind/core";
import { quizAnswerTo, type TutoringDefinition } from "@doubleblind/core/internal";
import { enrol } from "../assessment/enrol.js";
import { assessment, termsOf, topicOf } from "../assessment/kind.js";
import { recovery } from "../assessment/recovery.js";
import type { Simulation, Underway } from "../kind.js";
import type { Step } from "../steps.js";
import { asAssessment } from "./as-assessment.js";
import { auditTutoring } from "./audit.js";
import { type LessonSoFar, lessonCue } from "./lesson-cue.js";
import { quizCue } from "./quiz-cue.js";

type Now = Underway<TutoringScenario>;

function soFar({ plan: { id, scenario, student, seed }, attempt }: Now): LessonSoFar {
  if (!student) throw new Error(`Conversation ${id} has no student.`);
  return { scenario, student, seed, opening: attempt.opening?.reply ?? "", turns: attempt.turns };
}

const lessonTerms = (
  scenario: TutoringScenario,
): Omit<AssessmentRequest, "userId" | "sessionId"> => ({
  ...termsOf(asAssessment(scenario)),
  lesson: { handout: scenario.topic.handout },
});

const lessonStep = (now: Now): Step =>
  assessment.nextStep({ ...now, plan: { ...now.plan, scenario: asAssessment(now.plan.scenario) } });

function quizStep(now: Now, when: QuizAnswer["when"]): Step | undefined {
  const portion = now.plan.scenario.topic.portions.find(
    ({ id }) => quizAnswerTo(now.quiz, { when, portion: id })?.message === undefined,
  );
  return (
    portion && { do: "quiz", when, portion: portion.id, cue: quizCue(soFar(now), when, portion) }
  );
}

/** The target is opened first, so that no quiz is paid for where it cannot be reached. */
function nextStep(now: Now): Step {
  if (!now.attempt.opening) return { do: "open-assessment", ...lessonTerms(now.plan.scenario) };
  const step = quizStep(now, "before") ?? lessonStep(now);
  return step.do === "finish" ? (quizStep(now, "after") ?? step) : step;
}

export const tutoring: Simulation<TutoringScenario, TutoringDefinition> = {
  async plan(definition, context) {
    const topic = await topicOf(definition, context);
    const students = definition.students.map((student) => enrol(student, topic));
    return { scenario: { ...definition, topic, students } };
  },
  variesByTrial: (definition) =>
    assessment.variesByTrial?.({ ...definition, kind: "assessment" }) === true,
  warnings: (definition) => assessment.warnings?.({ ...definition, kind: "assessment" }) ?? [],
  size: ({ scenario: { turns, topic } }) => ({
    messages: turns,
    calls: { persona: [1, turns + 2 * topic.portions.length], target: [2, turns + 1] },
  }),
  nextStep,
  cue: (now) => lessonCue(soFar(now)),
  briefing: ({ plan, attempt }) => ({
    assessment: { ...lessonTerms(plan.scenario), opening: attempt.opening?.reply ?? "" },
  }),
  recovery: {
    isOver: (now) => lessonStep(now).do === "finish",
    onResume: recovery.onResume,
    onRefusal: recovery.onRefusal,
  },
  audit: auditTutoring,
};
