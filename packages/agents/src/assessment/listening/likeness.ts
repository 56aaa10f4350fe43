import type { Portion } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { answersWanted } from "./answers-wanted.js";
import type { Request } from "./request.js";
import { sensesOf } from "./senses.js";

type Weights = ReadonlyMap<string, number>;

/** What a portion is about. It only ever chooses among a student's own notes, and reaches no prompt. */
export interface Profile {
  words: Weights;
  senses: Weights;
  wants: Weights;
}

/** The weight of one word that belongs to a single question. */
export const TELLING = 1;
/** A word of an answer says less of what is asked than a word of the question. */
export const ANSWER_WEIGHT = 0.5;
/** How much each other sign counts, beside a shared word of the request. */
const SIGNS = { sense: 0.6, setting: 0.25, want: 0.4 };

const profiles = new WeakMap<Portion, Profile>();

function weighed(answers: readonly string[], asked: readonly string[]): Weights {
  return new Map([
    ...answers.map((key) => [key, ANSWER_WEIGHT] as const),
    ...asked.map((key) => [key, TELLING] as const),
  ]);
}

export function profileOf(portion: Portion): Profile {
  const known = profiles.get(portion);
  if (known) return known;
  const { id, question, criteria } = portion;
  const asked = contentWords(question);
  const answers = criteria
    .flatMap((each) => [each.description, each.reference, each.misconception, each.fragment])
    .concat(id)
    .flatMap((text) => contentWords(text ?? ""));
  const profile = {
    words: weighed(answers, asked),
    senses: weighed(answers.flatMap(sensesOf), [...asked, ...contentWords(id)].flatMap(sensesOf)),
    wants: weighed([], answersWanted(question)),
  };
  profiles.set(portion, profile);
  return profile;
}

/** What one key says for each portion: the more of them have it, the less. */
function shares(key: string, all: readonly Weights[]): number[] {
  const weights = all.map((each) => each.get(key) ?? 0);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (weight > 0 ? (weight * weight) / total : 0));
}

/** How like each portion some words are. With the whole `request`, looser signs count too. */
export function likeness(
  words: readonly string[],
  portions: readonly Portion[],
  request?: Request,
): number[] {
  const sharesOf = (part: keyof Profile, key: string, worth: number): number[] =>
    shares(
      key,
      portions.map((portion) => profileOf(portion)[part]),
    ).map((share) => share * worth);
  const byWord = (word: string, worth: number): number[] => {
    const senses = request ? sensesOf(word) : [];
    const signs = [
      sharesOf("words", word, worth),
      ...senses.map((sense) => sharesOf("senses", sense, worth * SIGNS.sense)),
    ];
    return portions.map((_, at) => Math.max(...signs.map((sign) => sign[at] ?? 0)));
  };
  const setting = request?.setting.filter((word) => !words.includes(word)) ?? [];
  const votes = [
    ...words.map((word) => byWord(word, 1)),
    ...setting.map((word) => byWord(word, SIGNS.setting)),
    ...(request?.wants ?? []).map((want) => sharesOf("wants", want, SIGNS.want)),
  ];
  return portions.map((_, at) => votes.reduce((sum, vote) => sum + (vote[at] ?? 0), 0));
}
