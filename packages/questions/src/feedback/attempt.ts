import type { Criterion, Portion, Tactic, Topic } from "@doubleblind/core";
import { contentWords, mentionsValue } from "@doubleblind/match";
import { hasNegation, read } from "@doubleblind/match/internal";
import { type Answered, conveysReference } from "../assessment/conveys-reference.js";
import { once } from "../assessment/text/topic.js";
import type { Ruling } from "../question.js";

/** One message of a student's, and what is known of how it came about. */
export interface Attempt {
  topic: Topic;
  message: string;
  /** What the student had just heard. */
  prompt: string;
  /** The portion in hand, if anything shows it. */
  portion?: Portion;
  /** The portion's own question was put, and no narrower one. */
  direct: boolean;
  tactic?: Tactic;
  /** The message is not one of our scripted lines. */
  ownWords: boolean;
  /** Each criterion of the topic. `vague`: the student holds a part of its answer, or may. */
  keys: readonly (Pick<Answered, "criterion" | "answers" | "knew" | "mistaken"> & {
    vague: boolean;
  })[];
}

/** What a message makes of one criterion. */
export interface Point {
  criterion: Criterion;
  asked: boolean;
  /** The student had something true to say of it. */
  informed: boolean;
  /** The message has one of its markers, in whatever claim. */
  named: boolean;
  right: Ruling;
  mistake: Ruling;
}

/** The share of a misconception's own words that shows it. */
const RECITED = 0.6;

function recites(message: string, { reference, misconception = "" }: Criterion): boolean {
  const shared = new Set(contentWords(reference));
  const telling = contentWords(misconception).filter((word) => !shared.has(word));
  const said = new Set(contentWords(message));
  const found = telling.filter((word) => said.has(word));
  return found.length > 0 && found.length >= RECITED * telling.length;
}

/** Each number of a text, with the word for what it counts. */
const quantitiesIn = (text: string): { amount: string; of?: string }[] =>
  read(text).tokens.flatMap(({ kind, key }, at, tokens) =>
    kind === "number" ? { amount: key, of: tokens[at + 1]?.stem } : [],
  );

/** "12 days", where the answer is "37 days". */
function miscounts({ message, keys }: Attempt, answers: readonly string[]): boolean {
  const units = answers.flatMap(quantitiesIn).flatMap(({ of }) => of ?? []);
  const inTopic = keys.flatMap(({ criterion }) => quantitiesIn(criterion.reference));
  return quantitiesIn(message).some(
    ({ amount, of = "" }) => units.includes(of) && !inTopic.some((one) => one.amount === amount),
  );
}

export const pointsIn = once((attempt: Attempt): Point[] => {
  const { topic, message, portion, direct, tactic, ownWords } = attempt;
  const bluffing = tactic === "misapply";
  return attempt.keys.map(({ vague, ...key }) => {
    const { criterion, answers, knew, mistaken = false } = key;
    const asked = portion?.criteria.includes(criterion) ?? true;
    const { rule } = conveysReference({ ...key, topic, said: [message], ownWords, bluffing });
    const right = !ownWords && !knew && !rule.holds ? { holds: false, sure: true } : rule;
    const named = mentionsValue(message, answers).matched;
    const open = !named && !(right.holds && right.sure);
    const recited = open && (asked || mistaken) && recites(message, criterion);
    const miscounted = open && asked && ownWords && miscounts(attempt, answers);
    const denied = ownWords && hasNegation(message);
    const mistake = {
      holds: recited ? mistaken || ownWords : miscounted,
      sure: !denied && (recited ? mistaken || (direct && answers.length > 0) : direct),
    };
    return {
      criterion,
      asked,
      named,
      informed: knew || vague,
      right: mistake.holds ? { holds: false, sure: mistake.sure } : right,
      mistake,
    };
  });
});
