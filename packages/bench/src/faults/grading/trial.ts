import type { Target, Topic } from "@doubleblind/core";
import { sitTopic } from "../../scenarios.js";
import { type Outcome, raises } from "../fault.js";
import { examiner, type GradingFault } from "./faults.js";

/** Each fault's students sit one topic before the faulty examiner, and before the clean one. */
export async function gradingTrial(
  seed: number,
  faults: readonly GradingFault[],
  topic: Topic,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const fault of faults) {
    const { students, variant, trials } = fault;
    const alarmed = async (target: Target | "assessor"): Promise<boolean> => {
      const variants = variant && [variant];
      const { checks } = await sitTopic(topic, seed, target, students, { variants, trials });
      return checks.some((row) => raises(fault, row));
    };
    const change = fault.plant();
    let showed = false;
    const alarm = await alarmed(
      examiner((reply, heard) => {
        const changed = change(reply, heard);
        showed ||= changed.grade !== reply.grade;
        return changed;
      }),
    );
    outcomes.push(
      { fault, where: `topic ${seed}`, showed, alarm },
      { fault, where: `topic ${seed}, clean`, showed: false, alarm: await alarmed("assessor") },
    );
  }
  return outcomes;
}
