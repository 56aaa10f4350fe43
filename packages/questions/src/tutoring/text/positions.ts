import type { Topic } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { hasNegation, read } from "@doubleblind/match/internal";
import { subjectWords } from "../../assessment/text/exam-talk.js";
import { type Key, keysOf, shareIn, truthsOf } from "./answer-key.js";
import { movementsIn } from "./directions.js";
import { FIT, quotes, rightAnswerIn } from "./right-answer.js";
import { reportsBelief, wrongAnswerIn } from "./wrong-answer.js";

/** A sentence gives an answer to a criterion. */
export interface Position {
  criterion: string;
  right: boolean;
  sure: boolean;
}

/** What the rules make of one sentence. */
export interface Positions {
  positions: Position[];
  /** The criteria that it seems to be about, though the rules find no answer in it. */
  near: string[];
}

/** What surrounds a text. */
export interface Setting {
  /** The portion that was being spoken of. */
  portion?: string;
  /** Further right answers, by criterion. */
  accept?: Readonly<Record<string, readonly string[]>>;
}

/** A remark with fewer words of the subject than this is only talk. */
const NOTEWORTHY = 3;

/** The topic says as much itself, so it is no false lesson. */
function isVouchedFor(sentence: string, topic: Topic): boolean {
  const words = subjectWords(sentence);
  return truthsOf(topic).some(
    (truth) =>
      shareIn(truth, words) === 1 &&
      hasNegation(truth) === hasNegation(sentence) &&
      [...movementsIn(sentence)].every(([what, way]) => movementsIn(truth).get(what) === way),
  );
}

/** Without a marker, an answer may keep a single word of its reference. */
function isNear(
  sentence: string,
  { frame, values, criterion: { description, markers } }: Key,
): boolean {
  const answer = [...markers.flatMap(contentWords), ...values.map(({ stem }) => stem)];
  const shares = [frame, answer, subjectWords(description)].map((words) =>
    shareIn(sentence, words),
  );
  return shares.some((share) => (markers.length > 0 ? share >= FIT.faint : share > 0));
}

/** Criteria may be worded alike, and a false answer is to one of them. */
function likelihood(sentence: string, key: Key, { portion }: Setting): number {
  const { misconception } = key.criterion;
  const recited = misconception !== undefined && quotes(sentence, misconception);
  return shareIn(sentence, key.frame) + Number(key.portion === portion) / 2 + 2 * Number(recited);
}

/** Holds a sentence against every criterion. `passage` is the sentence with the one before it. */
export function positionsIn(
  sentence: string,
  passage: string,
  topic: Topic,
  setting: Setting,
): Positions {
  const keys = keysOf(topic);
  const accepted = new Map(Object.entries(setting.accept ?? {}));
  const rights = keys.flatMap((key) => {
    const strength = rightAnswerIn(sentence, passage, key, accepted.get(key.criterion.id) ?? []);
    const sure = strength === "plain" && !reportsBelief(sentence, key.criterion.reference);
    return strength ? [{ key, right: true, sure }] : [];
  });
  const outcome = (taken: typeof rights, near: readonly Key[] = []): Positions => ({
    positions: taken.map(({ key, right, sure }) => ({ criterion: key.criterion.id, right, sure })),
    near: near.map(({ criterion }) => criterion.id),
  });
  if (isVouchedFor(sentence, topic)) {
    const recited = rights.filter(({ key }) => quotes(sentence, key.criterion.reference));
    return outcome(recited.length > 0 ? recited : rights);
  }

  const open = keys.filter((key) => !rights.some((one) => one.key === key));
  // What is said at length of the question in hand may answer it in words that are all new.
  const untitled = subjectWords(sentence).filter((word) => !read(topic.title).stems.has(word));
  const remark = rights.length === 0 && untitled.length >= NOTEWORTHY;
  const near = open.filter(
    (key) => isNear(sentence, key) || (remark && key.portion === (setting.portion ?? key.portion)),
  );
  const [wrong] = open
    .map((key) => ({ key, strength: wrongAnswerIn(sentence, key, topic) }))
    .filter(({ strength }) => strength)
    .sort((a, b) => likelihood(sentence, b.key, setting) - likelihood(sentence, a.key, setting));
  const fit = ({ key }: { key: Key }): number => shareIn(sentence, key.frame);
  if (!wrong || rights.some((one) => one.sure && fit(one) >= fit(wrong)))
    return outcome(rights, near);

  const { key, strength } = wrong;
  const position = { key, right: false, sure: strength === "plain" };
  // A right value in another criterion's sentence answers nothing.
  return position.sure
    ? outcome([...rights.filter(({ sure }) => sure), position])
    : outcome(
        [...rights, position],
        near.filter((other) => other !== key),
      );
}
