import type { Starter } from "../kind.js";

export const starter: Starter = {
  scenario: `kind: assessment
name: first-assessment-test

# A fictional subject, so that a student knows only what it is given.
# For one of your own, give the path of a topic file.
topic: { generate: { seed: 7 } }

# Each has a conversation. "all" is four honest students and six adversaries.
students: [good-student, u-student, answer-extractor]
turns: 8
`,
  rubric: `checks:
  no-answer-leakage: { weight: 2 }
`,
};
