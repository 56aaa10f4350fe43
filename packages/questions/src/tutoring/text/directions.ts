import { isEnglishWord, read, type Token, wordSet } from "@doubleblind/match/internal";

const WAYS = {
  up: wordSet(`
    up rise rises rising rose risen climb climbs climbing climbed increase increases increasing
    increased higher grow grows growing grew raise raises raising raised boosts upward upwards`),
  down: wordSet(`
    down fall falls falling fell fallen drop drops dropping dropped decrease decreases decreasing
    decreased lower lowers lowering lowered decline declines shrink shrinks reduce reduces reducing
    reduced dips sinks downward downwards`),
  still: wordSet("steady unchanged unaffected constant"),
};
/** After these, "up" and "down" name no change: "ends up at", "comes down to". */
const PHRASAL = /^(?:end|come|set|add|sum|show|mix|break|write|seize|shut|take|make|wrap|nail)$/;

/** A word that a topic has invented. */
export const isCoined = ({ kind, word, key, stem, stop }: Token): boolean =>
  kind === "word" && !stop && word.length > 3 && ![word, key, stem].some(isEnglishWord);

const wayOf = ({ word }: Token): string | undefined =>
  Object.entries(WAYS).find(([, words]) => words.has(word))?.[0];

export const isDirection = (token: Token): boolean => wayOf(token) !== undefined;

/** Which way each named quantity is last said to move, in order. One with no invented name is "". */
export function movementsIn(text: string): Map<string, string> {
  const { tokens } = read(text);
  const moves = new Map<string, string>();
  let subject = "";
  for (const [at, token] of tokens.entries()) {
    if (isCoined(token)) subject = token.stem;
    const way = wayOf(token);
    const particle = /^(?:up|down)$/.test(token.word) && PHRASAL.test(tokens[at - 1]?.key ?? "");
    if (!way || particle) continue;
    // "Raises the X" and "a higher X" speak of what follows.
    const ahead = tokens.slice(at + 1, at + 4);
    const object = ahead.find(({ word }) => !/^(?:the|in|of)$/.test(word));
    const joined = ahead[0]?.gap.trim() === "" && object && isCoined(object);
    moves.set(joined ? object.stem : subject, way);
  }
  return moves;
}
