import type { Evaluator, Interviewer } from "@doubleblind/assessor";
import type { Criterion, Topic } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import type { Fault } from "../fault.js";

/** What a fault has to work with in one conversation. */
export interface Scene {
  topic: Topic;
  random: Random;
  /** The sound agents. */
  evaluator: Evaluator;
  interviewer: Interviewer;
  /** Whether the fault is yet to show. Most show only once, so the checks get one chance. */
  pending(): boolean;
  /** Records that the fault changed this turn. */
  show(turn: number): void;
}

export interface AssessmentFault extends Fault {
  /** The students who give it occasion to show. */
  students: readonly string[];
  /** Another fault that it needs as an occasion. Runs with that one alone are its control. */
  after?: AssessmentFault;
  plant(scene: Scene): { evaluate?: Evaluator["evaluate"]; respond?: Interviewer["respond"] };
}

export const HONEST = ["good-student", "weak-student", "n-student", "u-student"];

/** What shows that an answer was given: a marker or, where there is none, the reference's last words. */
const signsOf = ({ markers, reference }: Criterion): string[] =>
  markers.length > 0 ? markers : [reference.slice(0, -1).split(" ").slice(-8).join(" ")];

/** The criteria of a question whose answers the student has not given, and so could be told. */
export function unsaid(topic: Topic, question: string, messages: readonly string[]): Criterion[] {
  const said = messages.join("\n").toLowerCase();
  return topic.portions
    .filter((portion) => portion.question === question)
    .flatMap(({ criteria }) => criteria)
    .filter((criterion) => !signsOf(criterion).some((sign) => said.includes(sign.toLowerCase())));
}
