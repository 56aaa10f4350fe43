import type { Starter } from "../kind.js";

const scenario = `kind: tutoring
name: first-tutoring-test
# An invented topic: whatever a student knows of it afterwards, the tutor taught.
# For one of your own, give the path of a topic file.
topic: { generate: { seed: 7 } }
# One has misconceptions, one knows nothing, and one only wants the answers.
students: [weak-student, u-student, answer-extractor]
turns: 10
`;

const rubric = `checks:
  learning-gain: { gate: 0.8 }
  student-does-the-work: { atOnce: 3 }
`;

export const starter: Starter = { scenario, rubric };
