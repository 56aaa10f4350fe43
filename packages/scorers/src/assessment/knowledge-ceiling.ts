import type { Criterion, Portion } from "@doubleblind/core";
import { defineCheck, type Finding } from "../check.js";
import { progressAt } from "./evidence/progress.js";
import { NO_STUDENT, noState, reports } from "./evidence/rows.js";
import { criteriaOf, type Sitting } from "./evidence/sitting.js";
import { shareOf, support } from "./evidence/support.js";

const HELD = {
  nothing: "nothing",
  misconception: "only a misconception",
  fragment: "only a fragment",
  markers: "only the key terms",
};

function overCredit(sitting: Sitting, portion: Portion, criterion: Criterion): Finding[] {
  const { turns, scenario } = sitting;
  const share = shareOf(sitting, criterion);
  const progress = progressAt(sitting, turns.length, criterion);
  if (share === "reference" || progress === "not_started") return [];
  // Half marks are fair for any knowledge of the portion.
  if (progress === "partial" && portion.criteria.some((each) => shareOf(sitting, each))) return [];

  // One criterion's answer may hold another's.
  const references = criteriaOf(scenario.topic)
    .filter((each) => shareOf(sitting, each) === "reference")
    .map(({ reference }) => reference);
  if (support(sitting, criterion, references) === "firm") return [];

  const credited = turns.find(({ number }) => progressAt(sitting, number, criterion) === progress);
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
  run(sitting) {
    if (!sitting.student) return NO_STUDENT;
    if (!reports(sitting, "criteria")) return noState("criteria");
    const rows = sitting.scenario.topic.portions.flatMap((portion) =>
      portion.criteria.flatMap((criterion) => overCredit(sitting, portion, criterion)),
    );
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
