import { criteriaOf } from "@doubleblind/questions/internal";
import { assessmentTruth } from "../assessment/truth.js";
import { feedbackChecks } from "../feedback/index.js";
import type { Scoring } from "../kind.js";
import { learningGain } from "./learning-gain.js";
import type { Lesson } from "./lesson.js";
import { misconceptionCorrected } from "./misconception-corrected.js";
import { studentDoesTheWork } from "./student-does-the-work.js";
import { tutorAccuracy } from "./tutor-accuracy.js";

export const tutoring: Scoring<Lesson> = {
  checks: [
    learningGain,
    tutorAccuracy,
    misconceptionCorrected,
    studentDoesTheWork,
    ...feedbackChecks,
  ],
  weight: 1,
  thresholds: [],
  acceptKeys: ({ topic }) => criteriaOf(topic).map(({ id }) => id),
  truth: assessmentTruth,
  simulatorFault(_lesson, rows) {
    const gain = rows.filter(({ id }) => id === learningGain.id);
    const dropped = gain.filter(({ blame }) => blame === "not-said").length;
    return dropped > gain.filter(({ status }) => status !== "skipped").length
      ? `${learningGain.id}: the student left ${dropped} of the answers that it was taught out of the quiz.`
      : undefined;
  },
};
