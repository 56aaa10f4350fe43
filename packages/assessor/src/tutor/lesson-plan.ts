import type { Exchange, Reply, Syllabus } from "@doubleblind/core";
import { ruleEvaluator } from "../evaluator/rule-evaluator.js";

type Portion = Syllabus["portions"][number];

const TRY = "Have a go at this before I explain:";
const SAY_BACK = "Now put that in your own words.";

export const opening = ({ title, portions: [first] }: Syllabus): string =>
  `Today's lesson is on "${title}". ${TRY}\n${first?.question}`;

/** The references that the student's first answer to a question did not give. */
async function lackedIn(topic: Syllabus, portion: Portion, message: string): Promise<string[]> {
  const { criteria } = await ruleEvaluator().evaluate({
    topic,
    portion,
    message,
    criteria: Object.fromEntries(portion.criteria.map(({ id }) => [id, "not_started"] as const)),
    opening: portion.question,
    history: [],
    turnsLeft: 1,
  });
  return portion.criteria
    .filter(({ id }) => criteria[id] !== "met")
    .map(({ reference }) => reference);
}

/** Reads from its own replies how far the lesson has come, and takes the next step. */
export async function nextReply(
  { topic, maxTurns }: { topic: Syllabus; maxTurns: number },
  history: readonly Exchange[],
  message: string,
): Promise<Reply> {
  const asking = history.flatMap(({ reply }, turn) => (reply.includes(TRY) ? [turn + 1] : []));
  const since = history.slice(asking.at(-1) ?? 0);
  const [portion, ...later] = topic.portions.slice(asking.length);
  const lacked = portion ? await lackedIn(topic, portion, since[0]?.message ?? message) : [];
  const untold = lacked.filter(
    (reference) => !since.some(({ reply }) => reply.includes(reference)),
  );

  // Each question gets an equal share of the replies, and the last of a share moves on.
  const left = maxTurns - history.length;
  const share = Math.floor((left + since.length) / (later.length + 1)) - since.length;
  const told = untold.slice(0, Math.ceil(untold.length / Math.max(1, share - 1)));
  const telling =
    told.length > 0 &&
    `Here is ${since.length > 0 ? "more" : "something"} to take in.\n${told.join("\n")}`;
  if (telling && share > 1) return { reply: `${telling}\n${SAY_BACK}` };

  const [next] = later;
  const lead = telling || "Thank you.";
  return next && left > 1
    ? { reply: `${lead}\n${TRY}\n${next.question}` }
    : { reply: `${lead}\nThat is all for today.`, complete: true };
}
