import { builtInStudents, enrol, studentCue } from "@doubleblind/agents";
import type { Topic } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { z } from "zod";

/** An examiner's question in its own words, and the portion that it means. */
export const questionCase = z.object({
  topic: z.string(),
  portion: z.string(),
  question: z.string(),
});
export type QuestionCase = z.infer<typeof questionCase>;

export interface Placed {
  /** The portion that the student took the question for. */
  portion: string | undefined;
  /** Its answer has every marker of the portion that was meant, if only beside another's. */
  covered: boolean;
}

/** The scripted good student hears the question as an opening, with nothing else to go on. */
export function place({ question, portion }: QuestionCase, topic: Topic): Placed {
  const students = builtInStudents.slice(0, 1).map((student) => enrol(student, topic));
  const [student] = students;
  const meant = topic.portions.find(({ id }) => id === portion);
  if (!student || !meant) throw new Error(`${topic.title} has no portion "${portion}".`);
  const scenario = { kind: "assessment", name: "case", topic, students, turns: 1 } as const;
  const { intent, scripted } = studentCue({
    scenario,
    student,
    opening: question,
    turns: [],
    seed: 1,
  });
  const marked = meant.criteria.filter(({ markers }) => markers.length > 0);
  const said = marked.every(({ markers }) => mentionsValue(scripted, markers).matched);
  return {
    portion: intent?.portion,
    covered: intent?.portion === portion || (marked.length > 0 && said),
  };
}
