import type { Statement } from "../knowledge/statement.js";
import { digits, NUMBER } from "../language/numbers.js";
import { animalOfBreed } from "../language/relations.js";
import { anyName, list, noun, phrase, properName } from "./values.js";
import { DRINKS, INSTRUMENTS, isOccupation, MOODS, SPORTS } from "./vocabulary.js";

/** A statement that still lacks its subject. */
export type Finding = Pick<Statement, "attribute" | "value" | "mode">;
/** Reads the words that follow a verb. */
export type Reader = (rest: string) => Finding[];

export function found(
  attribute: string,
  value?: string,
  mode: Finding["mode"] = "state",
): Finding[] {
  return value ? [{ attribute, value, mode }] : [];
}

export const as =
  (mode: Finding["mode"], read: Reader): Reader =>
  (rest) =>
    read(rest).map((finding) => ({ ...finding, mode }));
export const one =
  (attribute: string, read: (rest: string) => string | undefined): Reader =>
  (rest) =>
    found(attribute, read(rest));
export const each =
  (attribute: string): Reader =>
  (rest) =>
    list(rest).flatMap((item) => found(attribute, item));
const after = (pattern: RegExp, text: string): string => pattern.exec(text)?.[1] ?? "";
const lastWord = (text: string): string => text.toLowerCase().split(" ").at(-1) ?? "";
export const nameAfter = (pattern: RegExp, text: string): string | undefined =>
  properName(after(pattern, text).replace(/^the /, ""));

export const place: Reader = (rest) => {
  const text = /^(?:an?|the) [a-z]/.test(rest) ? after(/ (?:in|of|called) (.+)/, rest) : rest;
  const city = anyName(text.replace(/^(?:sunny|rainy|central|downtown|beautiful) /, ""));
  const region = city && nameAfter(/^, (.+)/, text.slice(text.indexOf(city) + city.length));
  return [...found("city", city), ...found("region", region)];
};

const employer: Reader = (rest) =>
  found("employer", nameAfter(/^(?:an? [^,.]*?(?:called|named|,) )?(.+)/, rest) ?? noun(rest));

/** "as a nurse at Elm Clinic in Hull", in any order. */
export const post: Reader = (rest) => [
  ...found("occupation", noun(after(/\bas (.+)/, rest))),
  ...employer(
    after(
      /\b(?:at|for(?! (?:\w+ ){0,3}(?:years?|months?|weeks?|decades?|ages|while|time|living|now)\b)|with(?= \p{Lu})) (.+)/u,
      rest,
    ),
  ),
];

/** What follows "is": an age, a breed, a job, a diet or a mood. */
export const description: Reader = (rest) => {
  const aged = new RegExp(
    `^(?:an? )?(${NUMBER})(?:[- ]years?[- ]old,? ?|(?= ?$|[,.!;]| (?:and|now|this|last|next|today|in|on)\\b),? ?)(.*)`,
    "i",
  );
  const [, age, tail = ""] = aged.exec(rest) ?? [];
  if (age)
    return [
      ...found("age", digits(age)),
      ...description(tail.replace(/^(?:and )?(?:an? )?/, "a ")),
    ];
  const what = noun(rest) ?? "";
  if (/^(?:vegan|vegetarian|pescatarian|teetotal)$/.test(what)) return found("diet", what);
  const chronotype = /^(?:an? )?(?:\w+ )?(morning person|night owl|early bird|early riser)/.exec(
    rest,
  );
  if (chronotype) return found("chronotype", chronotype[1]);
  if (!/^(?:an?|the) /.test(rest)) return [];
  // A "lab mix" is a dog, and a "lab assistant" is not.
  const bred = isOccupation(what) ? [lastWord(what)] : what.split(" ");
  if (bred.some(animalOfBreed)) return found("breed", what);
  if (!isOccupation(what)) return [];
  const home = nameAfter(/ (?:in|based in) (.+)/, rest) ? place(after(/ in (.+)/, rest)) : [];
  return [...found("occupation", what), ...post(rest.replace(/\bas\b/, "")), ...home];
};

export const mood: Reader = (rest) => {
  const word = rest.replace(
    /^(?:(?:so|very|quite|pretty|rather|much|more|super|a (?:little )?bit|a little|a lot|kind of) )+/,
    "",
  );
  const [first = ""] = word.toLowerCase().match(/^\p{L}+(?!\p{L}| to\b)/u) ?? [];
  return found("feeling", MOODS.has(first) ? first : undefined);
};

export const feeling: Reader = (rest) => {
  if (/^(?:like|that|as|I|the|it|for)\b/.test(rest)) return [];
  return mood(rest).length > 0
    ? mood(rest)
    : found("feeling", noun(rest.replace(/^(?:so|very|quite|pretty|a bit) /, "")));
};

export const played: Reader = (rest) =>
  list(rest).flatMap((item) => {
    if (INSTRUMENTS.has(lastWord(item))) return found("instrument", item);
    return found(SPORTS.has(lastWord(item)) ? "sport" : "hobby", item);
  });

export const preference: Reader = (rest) => {
  const what = noun(rest) ?? "";
  return found(DRINKS.has(lastWord(what)) ? "favourite_drink" : "likes", what);
};

/** "work" is also what people do on a project, or late, which names no employer. */
export const job: Reader = (rest) =>
  /^(?:on|late|hard|with \p{Ll})|\b(?:today|yesterday|all day)\b/u.test(rest)
    ? []
    : post(rest.replace(/^by /, "at "));

export const learning: Reader = (rest) => {
  const what = noun(rest.replace(/^(?:how )?to (?:play |speak )?/, "")) ?? "";
  return found(INSTRUMENTS.has(lastWord(what)) ? "instrument" : "learning", what);
};

export const studies: Reader = (rest) => [
  ...found("subject", /^(?:at|for|in) /.test(rest) ? undefined : noun(rest)),
  ...found("school", nameAfter(/\bat (.+)/, rest)),
];

export const move: Reader = (rest) => {
  const to = after(/\bto (.+)/, rest);
  if (/^[^,]+ as an? /.test(to)) return as("change", post)(`at ${to}`);
  return [
    ...as("past", place)(after(/\bfrom (.+)/, rest)),
    ...(properName(to) || !/[A-Z]/.test(rest) ? as("change", place)(to) : []),
  ];
};

export const goal: Reader = (rest) =>
  /^(?:say|tell|ask|talk|know|mention|share|thank|hear|chat|correct|let|introduce|go now|be (?:clear|honest))\b/.test(
    rest,
  )
    ? []
    : found("goal", phrase(rest));
