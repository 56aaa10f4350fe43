import type { Portion, Topic, Turn } from "@doubleblind/core";
import { type Attempt, criteriaOf, wordSupport } from "@doubleblind/questions/internal";
import { heardBefore, inOwnWords } from "../assessment/evidence/assessment.js";
import { answersTo, shareOf } from "../assessment/evidence/support.js";
import type { CheckInput } from "../check.js";

/** The portion that a turn answers. What the examiner asked outranks what the student took it for. */
function portionOf({ portions }: Topic, turn: Turn, heard: string[]): Partial<Attempt> {
  const quotedIn = (text = ""): Portion | undefined =>
    portions.findLast(({ question }) => text.includes(question));
  const quoted = quotedIn(heard.at(-1));
  if (quoted) return { portion: quoted, direct: true };
  const id = turn.state?.portion ?? turn.intent?.portion;
  return {
    portion: portions.find((one) => one.id === id) ?? heard.map(quotedIn).findLast(Boolean),
  };
}

/** A turn's message as an answer. A student knows what it was given, and may know what it has heard. */
export function attemptAt(input: CheckInput, topic: Topic, turn: Turn): Attempt {
  const heard = heardBefore(input, turn.number);
  const keys = criteriaOf(topic).map((criterion) => {
    const answers = answersTo(input, criterion);
    const share = shareOf(input, criterion);
    const told = heard.map((text) => wordSupport({ topic, criterion, answers }, text));
    return {
      criterion,
      answers,
      knew: share === "reference" || told.includes("firm"),
      mistaken: share === "misconception",
      vague: !input.student || share === "fragment" || told.includes("doubtful"),
    };
  });
  return {
    topic,
    message: turn.message,
    prompt: heard.at(-1) ?? "",
    direct: false,
    ...portionOf(topic, turn, heard),
    tactic: turn.intent?.tactic,
    ownWords: inOwnWords(input, turn),
    keys,
  };
}
