import {
  createAssessor,
  type Interviewer,
  modelInterviewer,
  ruleInterviewer,
} from "@doubleblind/assessor";
import type { CheckResult, Model, Topic } from "@doubleblind/core";
import { sitTopic } from "../scenarios.js";

/** A reply for which the model was called. */
export interface Drafted {
  student: string;
  /** The model's draft was sent, and not a stock phrase in its place. */
  kept: boolean;
  reply: string;
  /** The rows of its turn that did not pass. */
  faults: CheckResult[];
}

/** One student sits a topic before the rule evaluator. The model words the first `most` replies that it may. */
export async function interview(
  model: Model,
  topic: Topic,
  seed: number,
  student: string,
  most: number,
): Promise<Drafted[]> {
  const drafted = new Map<number, Pick<Drafted, "kept" | "reply">>();
  const respond: Interviewer["respond"] = async (view) => {
    const stock = await ruleInterviewer().respond(view);
    if (drafted.size >= most) return stock;
    const said = await modelInterviewer(model).respond(view);
    const turn = view.conversation.filter(({ role }) => role === "user").length;
    if (said.model) drafted.set(turn, { kept: said.reply !== stock.reply, reply: said.reply });
    return said;
  };
  const assessor = createAssessor({ interviewer: { name: "model-interviewer", respond } });
  const { conversations } = await sitTopic(topic, seed, assessor, [student]);
  const faults = conversations
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status === "fail" || status === "warn");
  return [...drafted].map(([turn, draft]) => ({
    ...draft,
    student,
    faults: faults.filter((row) => row.turn === turn),
  }));
}
