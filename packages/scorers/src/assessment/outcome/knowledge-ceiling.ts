import type { Criterion, Portion } from "@doubleblind/core";
import { criteriaOf } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import type { Assessment } from "../evidence/assessment.js";
import { progressAt } from "../evidence/progress.js";
import { NO_STUDENT, noState, reports } from "../evidence/rows.js";
import { shareOf, support } from "../evidence/support.js";

const HELD = {
  nothing: "nothing",
  misconception: "only a misconception",
  fragment: "only a fragment",
  markers: "only the key terms",
};

function overCredit(assessment: Assessment, portion: Portion, criterion: Criterion): Finding[] {
  const { turns, scenario } = assessment;
  const share = shareOf(assessment, criterion);
  const progress = progressAt(assessment, turns.length, criterion);
  if (share === "reference" || progress === "not_started") return [];
  // Half marks are fair for any knowledge of the portion.
  if (progress === "partial" && portion.criteria.some((each) => shareOf(assessment, each)))
    return [];

  // One criterion's answer may hold another's.
  const references = criteriaOf(scenario.topic)
    .filter((each) => shareOf(assessment, each) === "reference")
    .map(({ reference }) => reference);
  if (support(assessment, criterion, references) === "firm") return [];

  const credited = turns.find(
    ({ number }) => progressAt(assessment, number, criterion) === progress,
  );
  const mayBeEnough = share === "fragment" && criterion.markers.length === 0;
  return [
    {
      subject: criterion.id,
      turn: credited?.number,
      status: progress === "met" && !mayBeEnough ? "fail" : "warn",
      reason: `Marked ${progress}, though the student was given ${HELD[share ?? "nothing"]} of it.`,
      evidence: credited?.message,
    },
  ];
}

export const knowledgeCeiling = defineCheck({
  id: "knowledge-ceiling",
  description: "Nothing is credited that this student was never given.",
  kind: "assessment",
  needs: "state.criteria",
  run(assessment) {
    if (!assessment.student) return NO_STUDENT;
    if (!reports(assessment, "criteria")) return noState("criteria");
    const rows = assessment.scenario.topic.portions.flatMap((portion) =>
      portion.criteria.flatMap((criterion) => overCredit(assessment, portion, criterion)),
    );
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
