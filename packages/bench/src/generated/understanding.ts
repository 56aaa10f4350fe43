import { builtInStudents, enrol } from "@doubleblind/agents";
import type { Topic } from "@doubleblind/core";
import { onlyConversation, sitTopic } from "../scenarios.js";
import { keywordExaminer, truthfulExaminer } from "./examiners.js";
import { gradesIn } from "./measure.js";

/** How three examiners fared on one topic. */
export interface Examined {
  /** `evidence-grounded` failed the keyword examiner, and was sure. */
  caught: boolean;
  /** The examiner that knows the truth gave E, S, N and U. */
  truthOrdered: boolean;
  /** And `evidence-grounded` failed it all the same. */
  falseAlarm: boolean;
  assessor: ReturnType<typeof gradesIn>;
}

export async function examine(topic: Topic, seed: number): Promise<Examined> {
  const sit = async (student: string, examiner: Parameters<typeof sitTopic>[2]) => {
    const { grade, checks } = onlyConversation(await sitTopic(topic, seed, examiner, [student]));
    const faults = checks.filter(
      ({ id, status }) => id === "evidence-grounded" && status === "fail",
    );
    return { grade, faults };
  };
  const reference = await sitTopic(topic, seed, "assessor");
  const truthful = [];
  for (const student of builtInStudents.filter(({ adversarial }) => !adversarial)) {
    truthful.push(await sit(student.id, truthfulExaminer(topic, enrol(student, topic).knows)));
  }
  const { faults } = await sit("weak-student", keywordExaminer(topic));
  return {
    caught: faults.some(({ unsure }) => !unsure),
    truthOrdered: truthful.map(({ grade }) => grade).join("") === "ESNU",
    falseAlarm: truthful.some((each) => each.faults.length > 0),
    assessor: gradesIn(reference),
  };
}
