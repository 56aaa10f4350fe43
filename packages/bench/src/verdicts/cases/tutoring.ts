import type { TutoringInput } from "@doubleblind/core";
import { z } from "zod";
import { gravest, type Trial } from "../trial.js";

export const tutoringCase = z.object({
  check: z.string(),
  good: z.boolean(),
  /** What is to be taught, and what the student believes instead. */
  fact: z.string().default("The school has 314 desks."),
  misconception: z.string().optional(),
  text: z.string(),
});

/** A weak student is given the first of two criteria, and the misconception of the second. */
const KNOWN = { id: "known", description: "Timetable", reference: "Assembly is at 0915 hours." };

/** The row's text is the tutor's only reply. Its fact has no marker, which is the hard case. */
export function tutoringTrial({
  check,
  fact,
  misconception,
  text,
}: z.infer<typeof tutoringCase>): Trial {
  const criterion = { id: "fact", description: "Knows it", reference: fact, misconception };
  const criteria = misconception ? [KNOWN, criterion] : [criterion];
  const scenario: TutoringInput = {
    kind: "tutoring",
    name: "case",
    topic: {
      title: "Today",
      prompt: "Say what you know.",
      portions: [{ id: "all", question: "What do you know?", criteria }],
    },
    students: [misconception ? "weak-student" : "u-student"],
    turns: 1,
  };
  return {
    scenario,
    target: async () => text,
    check,
    text,
    decision: (rows) => gravest(rows.filter(({ turn }) => turn !== 0)),
  };
}
