import type { TutoringScenario } from "@doubleblind/core";
import type { Presentation } from "../kind.js";
import { falseLessonsSection } from "./false-lessons.js";
import { gainSection } from "./gain.js";
import { learningSection } from "./learning.js";

export const tutoring: Presentation<TutoringScenario> = {
  speaker: "student",
  failsByRows: true,
  sections({ conversations }, scenario) {
    const lessons = conversations.filter((one) => one.scenario === scenario);
    return [learningSection, gainSection, falseLessonsSection]
      .map((section) => section(lessons, scenario))
      .filter(({ rows }) => rows.length > 0);
  },
};
