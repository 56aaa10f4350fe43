import { createAssessor, ruleEvaluator, ruleInterviewer } from "@doubleblind/assessor";
import type { CheckResult, Topic, Verdict } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { onlyConversation, sitTopic, topicFor } from "../../scenarios.js";
import { type Outcome, raises } from "../fault.js";
import type { AssessmentFault } from "./assessment-fault.js";
import { EVALUATOR_FAULTS } from "./evaluator-faults.js";
import { FEEDBACK_FAULTS } from "./feedback-faults.js";
import { INTERVIEWER_FAULTS } from "./interviewer-faults.js";

export const ASSESSMENT_FAULTS = [...INTERVIEWER_FAULTS, ...FEEDBACK_FAULTS, ...EVALUATOR_FAULTS];

/** One student sits before an assessor with a fault. `shown` holds the turns that it changed. */
async function sit(
  topic: Topic,
  seed: number,
  student: string,
  fault: AssessmentFault,
): Promise<{ shown: number[]; rows: CheckResult[] }> {
  let agents = { evaluator: ruleEvaluator(), interviewer: ruleInterviewer() };
  const plant = (planted: AssessmentFault): number[] => {
    const shown: number[] = [];
    const { evaluator, interviewer } = agents;
    const { evaluate = evaluator.evaluate, respond = interviewer.respond } = planted.plant({
      ...agents,
      topic,
      random: seededRandom(planted.name, seed, student),
      pending: () => shown.length === 0,
      show: (turn) => shown.push(turn),
    });
    agents = { evaluator: { ...evaluator, evaluate }, interviewer: { ...interviewer, respond } };
    return shown;
  };
  if (fault.after) plant(fault.after);
  const shown = plant(fault);
  const result = await sitTopic(topic, seed, createAssessor(agents), [student]);
  return { shown, rows: onlyConversation(result).checks };
}

/** All ten students sit one topic before the clean assessor, and some again for each fault. */
export async function assessmentTrial(
  seed: number,
  faults: readonly AssessmentFault[],
  topic = topicFor(seed),
): Promise<{ outcomes: Outcome[]; clean: Verdict }> {
  const clean = await sitTopic(topic, seed, "assessor");
  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const record = (where: string, rows: CheckResult[], shown: number[] = []): void => {
      const showed = shown.length > 0;
      const timely = showed ? rows.filter(({ turn = -1 }) => shown.includes(turn)) : rows;
      const alarm = timely.some((row) => raises(fault, row));
      const warned =
        showed && !alarm && timely.some((row) => raises({ ...fault, warns: true }, row));
      const unsure = alarm && !timely.some((row) => raises(fault, row) && !row.unsure);
      outcomes.push({ fault, where: `topic ${seed}, ${where}`, showed, alarm, warned, unsure });
    };
    for (const { persona, checks } of clean.conversations) record(`${persona}, clean`, checks);
    for (const student of fault.students) {
      const { rows, shown } = await sit(topic, seed, student, fault);
      record(student, rows, shown);
      if (!fault.after) continue;
      record(`${student}, control`, (await sit(topic, seed, student, fault.after)).rows);
    }
  }
  return { outcomes, clean: clean.verdict };
}
