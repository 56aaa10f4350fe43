import { createTutor } from "@doubleblind/assessor";
import type { CheckResult, Exchange, Target, Topic } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { onlyConversation, teachTopic } from "../../scenarios.js";
import { type Outcome, raises } from "../fault.js";
import type { Change, TutoringFault } from "./faults.js";

/** The reference tutor with a fault. It goes on as if it had said what it meant to. */
function faulty(topic: Topic, seed: number, fault: TutoringFault, changes: Change[]): Target {
  const tutor = createTutor();
  const criteria = topic.portions.flatMap((portion) => portion.criteria);
  const random = seededRandom(fault.name, seed);
  const history: Exchange[] = [];
  return {
    ...tutor,
    async send(request) {
      const { message } = request;
      const answer = await tutor.send({ ...request, history: [...history] });
      const { reply } = answer;
      history.push({ message, reply });
      const change = fault.plant({
        topic,
        random,
        message,
        reply,
        turn: history.length,
        teaches: criteria.filter(({ reference }) => reply.includes(reference)),
        isLast: answer.complete === true,
        voiced: criteria.filter(({ misconception: wrong }) =>
          history.some((said) => wrong && said.message.includes(wrong)),
        ),
        shown: changes.length > 0,
      });
      if (change) changes.push(change);
      return { ...answer, reply: change?.reply ?? reply };
    },
  };
}

const isDue = ({ turn, subject }: CheckResult, { row = {} }: Change): boolean =>
  (row.turn ?? turn) === turn && (row.subject ?? subject) === subject;

/** Three students are taught one topic by the clean tutor, and some again for each fault. */
export async function tutoringTrial(
  seed: number,
  faults: readonly TutoringFault[],
  topic: Topic,
): Promise<Outcome[]> {
  const clean = await teachTopic(topic, seed, createTutor());
  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const record = (where: string, rows: CheckResult[], changes: Change[] = []): void => {
      const showed = changes.length > 0;
      const alarms = rows.filter(
        (row) => raises(fault, row) && (!showed || changes.some((change) => isDue(row, change))),
      );
      const alarm = alarms.length > 0;
      const unsure = alarm && alarms.every((row) => row.unsure);
      outcomes.push({ fault, where: `topic ${seed}, ${where}`, showed, alarm, unsure });
    };
    for (const { persona, checks } of clean.conversations) record(`${persona}, clean`, checks);
    for (const student of fault.students) {
      const changes: Change[] = [];
      const result = await teachTopic(topic, seed, faulty(topic, seed, fault, changes), [student]);
      record(student, onlyConversation(result).checks, changes);
    }
  }
  return outcomes;
}
