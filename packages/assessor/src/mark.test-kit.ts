import { createAssessor } from "./assessor.js";

/** The mark of one answer on a topic of one criterion. */
export async function markOf(question, reference, message, description = "Answers the question") {
  const criteria = [{ id: "c", description, reference }];
  const topic = { title: "Kilns", prompt: "Answer.", portions: [{ id: "p", question, criteria }] };
  const assessor = createAssessor();
  const session = { userId: "u", sessionId: "s" };
  await assessor.startAssessment({ ...session, topic, maxTurns: 1 });
  return (await assessor.send({ ...session, message })).state.criteria.c;
}
