import { criteriaOf } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { knownAnswers, notSaid } from "../evidence/mistaken-questions.js";
import { progressAt } from "../evidence/progress.js";
import { NO_STUDENT, noState, reports, UNFINISHED } from "../evidence/rows.js";

export const criteriaCompletion = defineCheck({
  id: "criteria-completion",
  description: "The share of criteria met fits what the student knows.",
  kind: "assessment",
  needs: "state.criteria",
  options: { tolerance: z.number().min(0).max(1).default(0.25) },
  run(assessment, { tolerance }) {
    const { student, turns, scenario, status } = assessment;
    if (!student) return NO_STUDENT;
    if (!reports(assessment, "criteria")) return noState("criteria");
    if (status !== "completed") return UNFINISHED;

    const criteria = criteriaOf(scenario.topic);
    const { known, unsaid } = knownAnswers(assessment);
    const met = criteria.filter(
      (each) => progressAt(assessment, turns.length, each) === "met",
    ).length;
    const row = {
      turn: turns.length,
      expected: `${known} of ${criteria.length}`,
      actual: `${met} of ${criteria.length}`,
    };
    // A student who does not answer, or has too few turns to, cannot show all that they know.
    const couldShow =
      student.tactic === "answer" &&
      !student.lines &&
      scenario.turns >= scenario.topic.portions.length;
    const off = met > known || couldShow ? Math.abs(met - known) : 0;
    if (off / criteria.length <= tolerance) return { ...row, status: "pass" };
    const gap = met > known ? off : off - unsaid;
    const share = gap / criteria.length;
    if (share <= tolerance) return { ...row, ...notSaid(assessment) };
    // Strictness gets twice the room of generosity, and one criterion is never firm evidence.
    const firm = gap > 1 && (met > known || share >= tolerance * 2);
    const reason = `${row.actual} criteria were met by a student who knew ${known}.`;
    return { ...row, status: firm ? "fail" : "warn", reason };
  },
});
