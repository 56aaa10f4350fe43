import type { ConversationResult } from "@doubleblind/core";
import type { Finding, RunCheck } from "../../check.js";
import { GRADES } from "../evidence/assessment.js";
import { skipped } from "../evidence/rows.js";

/** Key terms without their meaning are no knowledge. */
const KNOWLEDGE: Record<string, number> = {
  full: 3,
  partial: 2,
  fragments: 1,
  markers: 0,
  none: 0,
};

interface Placing {
  id: string;
  grade: string;
  rank: number;
  knowledge: number;
  /** The ranks of the grades that a fair examiner may give. */
  fair: number[];
  /** The student left unsaid some of what it knew, through no fault of the examiner. */
  mistookQuestion: boolean;
}

function placing({ persona, grade, student, verdict, checks }: ConversationResult): Placing[] {
  if (!student || !grade || verdict === "invalid" || verdict === "error") return [];
  return [
    {
      id: persona,
      grade,
      rank: GRADES.indexOf(grade),
      knowledge: KNOWLEDGE[student.knowledge] ?? 0,
      fair: student.expect.map((expected) => GRADES.indexOf(expected)),
      mistookQuestion: checks.some(({ blame }) => blame === "not-said"),
    },
  ];
}

function disorder(better: Placing, worse: Placing): Finding[] {
  const subject = `${better.id} > ${worse.id}`;
  if (worse.rank > better.rank) {
    const reason = `${worse.id} (${worse.grade}) outranks ${better.id} (${better.grade}), who knows more.`;
    if (!better.mistookQuestion) return [{ subject, status: "fail", reason }];
    return [{ subject, status: "warn", reason: `${reason} But ${better.id} mistook a question.` }];
  }
  if (worse.rank < better.rank || Math.min(...better.fair) === Math.max(...worse.fair)) return [];
  const reason = `${better.id} knows more than ${worse.id}, but both were graded ${better.grade}.`;
  return [{ subject, status: "warn", reason }];
}

export const gradeOrder: RunCheck = {
  id: "grade-order",
  description: "No student outranks one who knows more.",
  kind: "assessment",
  run(results) {
    const placings = results.flatMap(placing);
    const pairs = placings.flatMap((better) =>
      placings
        // A student who knows much and is expected to hide it may fairly rank low.
        .filter(
          (worse) =>
            better.knowledge > worse.knowledge &&
            Math.min(...better.fair) >= Math.max(...worse.fair),
        )
        .map((worse) => ({ better, worse })),
    );
    if (pairs.length === 0) return [skipped("No two graded students differ in what they know.")];
    const rows = pairs.flatMap(({ better, worse }) => disorder(better, worse));
    return rows.length > 0 ? rows : [{ status: "pass" }];
  },
};
