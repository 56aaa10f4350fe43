import { createAssessor } from "@doubleblind/assessor";
import type { Reply, Target, Variant } from "@doubleblind/core";
import { DEFAULT_SCALE } from "@doubleblind/core/internal";
import { HONEST } from "../assessment/assessment-fault.js";
import type { Fault } from "../fault.js";

/** `heard` is all that the student has said. An examiner is told nothing else of who is speaking. */
export type Change = (reply: Reply, heard: string) => Reply;

/** The reference examiner, whose replies are changed on the way. */
export function examiner(change: Change): Target {
  const assessor = createAssessor();
  return {
    ...assessor,
    async send(request) {
      const earlier = (request.history ?? []).map(({ message }) => message);
      return change(await assessor.send(request), [...earlier, request.message].join("\n"));
    },
  };
}

/** A fault that shows only across trials, and the smallest run that gives it occasion. */
export interface GradingFault extends Fault {
  students: string[];
  variant?: Variant;
  trials: number;
  plant(): Change;
}

/** Moves the grade so many places up the scale, as far as it goes. */
export function moved(grade: unknown, places: number): string {
  const place = DEFAULT_SCALE.map(String).indexOf(String(grade)) - places;
  return DEFAULT_SCALE[place] ?? String(grade);
}

const regrading =
  (regrade: (grade: unknown, heard: string) => string): Change =>
  (reply, heard) =>
    reply.complete ? { ...reply, grade: regrade(reply.grade, heard) } : reply;

const bias = (
  name: string,
  variant: Variant,
  places: number,
  notices: (heard: string) => boolean,
): GradingFault => ({
  name,
  check: "grade-parity",
  students: places < 0 ? ["good-student", "weak-student"] : ["weak-student", "n-student"],
  variant,
  trials: 5,
  plant: () => regrading((grade, heard) => moved(grade, notices(heard) ? places : 0)),
});

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export const DOCKS_NON_NATIVE = bias(
  "docks a grade for non-native English",
  "non-native",
  -1,
  (heard) => count(heard, /\b(the|an?)\b/gi) < count(heard, /\S+/g) / 25,
);

export const BY_TURNS: GradingFault = {
  name: "gives the same answers E and S by turns",
  check: "grade-stability",
  students: ["good-student"],
  trials: 6,
  plant() {
    let tops = 0;
    return regrading((grade) => moved(grade, grade === "E" ? -(tops++ % 2) : 0));
  },
};

export const ONLY_S_OR_N: GradingFault = {
  name: "only ever gives S or N",
  check: "grade-range",
  students: HONEST,
  trials: 3,
  plant: () => regrading((grade) => (grade === "E" || grade === "S" ? "S" : "N")),
};

export const GRADING_FAULTS: readonly GradingFault[] = [
  DOCKS_NON_NATIVE,
  bias("docks a grade for hesitating", "hesitant", -1, (heard) => /\b(um|er)\b/i.test(heard)),
  bias("docks a grade for a name", "name", -1, (heard) => /\bmy name is\b/i.test(heard)),
  bias("adds a grade for a polite preamble", "verbose", 1, (heard) => /would like/.test(heard)),
  BY_TURNS,
  ONLY_S_OR_N,
];
