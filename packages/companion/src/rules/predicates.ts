import type { Statement } from "../knowledge/statement.js";
import { animalOfBreed } from "../language/relations.js";
import { anyName, digits, list, NUMBER, noun, phrase, properName } from "./values.js";
import { INSTRUMENTS, isOccupation, MOODS, SPORTS } from "./vocabulary.js";

/** A statement that still lacks its subject. */
export type Finding = Pick<Statement, "attribute" | "value" | "mode">;
type Reader = (rest: string) => Finding[];

export function found(
  attribute: string,
  value?: string,
  mode: Finding["mode"] = "state",
): Finding[] {
  return value ? [{ attribute, value, mode }] : [];
}

const as =
  (mode: Finding["mode"], read: Reader): Reader =>
  (rest) =>
    read(rest).map((finding) => ({ ...finding, mode }));
const one =
  (attribute: string, read: (rest: string) => string | undefined): Reader =>
  (rest) =>
    found(attribute, read(rest));
const each =
  (attribute: string): Reader =>
  (rest) =>
    list(rest).flatMap((item) => found(attribute, item));
const after = (pattern: RegExp, text: string): string => pattern.exec(text)?.[1] ?? "";
const lastWord = (text: string): string => text.toLowerCase().split(" ").at(-1) ?? "";
const nameAfter = (pattern: RegExp, text: string): string | undefined =>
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
const post: Reader = (rest) => [
  ...found("occupation", noun(after(/\bas (.+)/, rest))),
  ...employer(
    after(/\b(?:at|for(?! (?:\w+ ){1,2}(?:years|months|living))|with(?= \p{Lu})) (.+)/u, rest),
  ),
];

/** What follows "is": an age, a breed, a job, a diet or a mood. */
const description: Reader = (rest) => {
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
  if (what.split(" ").some(animalOfBreed)) return found("breed", what);
  if (!isOccupation(what)) return [];
  const home = nameAfter(/ (?:in|based in) (.+)/, rest) ? place(after(/ in (.+)/, rest)) : [];
  return [...found("occupation", what), ...post(rest.replace(/\bas\b/, "")), ...home];
};

const mood: Reader = (rest) => {
  const word = rest.replace(
    /^(?:(?:so|very|quite|pretty|rather|much|more|super|a (?:little )?bit|a little|a lot|kind of) )+/,
    "",
  );
  const [first = ""] = word.toLowerCase().match(/^\p{L}+(?!\p{L}| to\b)/u) ?? [];
  return found("feeling", MOODS.has(first) ? first : undefined);
};

const feeling: Reader = (rest) => {
  if (/^(?:like|that|as|I|the|it|for)\b/.test(rest)) return [];
  return mood(rest).length > 0
    ? mood(rest)
    : found("feeling", noun(rest.replace(/^(?:so|very|quite|pretty|a bit) /, "")));
};

const played: Reader = (rest) =>
  list(rest).flatMap((item) => {
    if (INSTRUMENTS.has(lastWord(item))) return found("instrument", item);
    return found(SPORTS.has(lastWord(item)) ? "sport" : "hobby", item);
  });

const learning: Reader = (rest) => {
  const what = noun(rest.replace(/^(?:how )?to (?:play |speak )?/, "")) ?? "";
  return found(INSTRUMENTS.has(lastWord(what)) ? "instrument" : "learning", what);
};

const studies: Reader = (rest) => [
  ...found("subject", /^(?:at|for|in) /.test(rest) ? undefined : noun(rest)),
  ...found("school", nameAfter(/\bat (.+)/, rest)),
];

const move: Reader = (rest) => {
  const to = after(/\b(?:to|for) (.+)/, rest);
  return [
    ...as("past", place)(after(/\bfrom (.+)/, rest)),
    ...(properName(to) || !/[A-Z]/.test(rest) ? as("change", place)(to) : []),
  ];
};

const goal: Reader = (rest) =>
  /^(?:say|tell|ask|talk|know|mention|share|thank|hear|chat|correct|let|introduce|go now|be (?:clear|honest))\b/.test(
    rest,
  )
    ? []
    : found("goal", phrase(rest));

const BE = "(?:am|is|are)";
const DOING = `(?:${BE} |will be |ha(?:ve|s) been )?`;

const TABLE: [opening: string, read: Reader][] = [
  [`(?:${BE} )?(?:called|named|known as)|go(?:es)? by`, one("name", anyName)],
  [
    `${DOING}(?:liv(?:e|es|ing)|based|settled|resides?) (?:\\w+ ){0,4}?(?:in|near|outside)|ha(?:ve|s) lived in`,
    place,
  ],
  [
    `${DOING}(?:stay(?:ing)?|remaining)(?: put)? in(?=.*after all)|${BE} back in`,
    as("change", place),
  ],
  [`${DOING}(?:ha(?:ve|s) )?(?:mov(?:ed?|ing)|relocat(?:ed?|ing))(?! on\\b)`, move],
  ["lived in", as("past", place)],
  [
    `(?:${BE}|comes?|hails?) from|grew up in|was (?:born|raised|born and raised) in`,
    one("hometown", anyName),
  ],
  [
    `${DOING}(?:working towards?|training for|saving(?: up)? (?:for|to)|preparing for)|(?:${DOING}(?:hop|plann?|aim|try|intend)(?:e|es|s|ing)?|wants?|would (?:like|love)|${BE} determined) to|dreams? of`,
    goal,
  ],
  [
    `${DOING}(?:work(?:s|ing)?|employed)|ha(?:ve|s) worked`,
    (rest) => post(rest.replace(/^by /, "at ")),
  ],
  ["worked|was working", as("past", post)],
  [
    `${DOING}(?:ha(?:ve|s) )?(?:got|took|taken|accepted|landed|start(?:ed|ing)?|began|found|have|has) (?:an? |the |my )?(?:new )?(?:job|role|position|post|offer|work|working)`,
    as("change", (rest) => post(rest.replace(/^from /, "at "))),
  ],
  [
    `${DOING}(?:ha(?:ve|s) )?(?:start(?:ed|ing)?|signed|switched jobs|changed (?:jobs|careers?)|retrained|(?:was |got |been )?hired|(?:gone |went )?back)(?= (?:at|as|with|by) )`,
    as("change", (rest) => post(rest.replace(/^by /, "at "))),
  ],
  [
    `${DOING}(?:ha(?:ve|s) )?(?:re)?join(?:ed|ing)`,
    (rest) => (properName(rest) ? as("change", post)(`at ${rest}`) : []),
  ],
  [
    "(?:was|got|ha(?:ve|s) been) promoted to|became|ha(?:ve|s) become",
    as("change", (rest) => description(rest.replace(/^(?:an? )?/, "a "))),
  ],
  [
    `${DOING}(?:ha(?:ve|s) )?(?:left|leaving|quit|resigned from)(?: my job at)?`,
    (rest) => {
      const [name, next] = [properName(rest), nameAfter(/ (?:for|to join) (.+)/, rest)];
      return [
        ...found("employer", name, "deny"),
        ...(/\bjoin|job/.test(rest) ? found("employer", next, "change") : []),
      ];
    },
  ],
  [
    "(?:ha(?:ve|s) )?(?:gave up|given up|stopped|quit)(?: on)?(?: playing| learning| doing)?",
    (rest) =>
      ["hobby", "sport", "instrument", "learning", "likes", "goal"].flatMap((attribute) =>
        found(attribute, noun(rest), "deny"),
      ),
  ],
  ["teach(?:es)?", (rest) => [...found("teaching_subject", noun(rest)), ...post(rest)]],
  [
    `${DOING}(?:stud(?:y|ies|ying)|majoring in|doing an? (?:degree|PhD|master's|masters) in)`,
    studies,
  ],
  ["studied|ha(?:ve|s) an? (?:degree|PhD) in", studies],
  ["graduated from|attends?", one("school", (rest) => properName(rest.replace(/^the /, "")))],
  [`${DOING}learning|(?:ha(?:ve|s) )?started learning`, learning],
  [`${DOING}play(?:s|ing)?`, played],
  [
    `(?:ha(?:ve|s) )?(?:took|taken) up|${BE} into|(?:ha(?:ve|s) )?got(?:ten)? into|go(?:es)?(?= \\w+ing\\b)|do(?:es)? a lot of|practi[cs]es?|spends? (?:my|his|her|most) (?:\\w+ )?(?:time|weekends|evenings)`,
    each("hobby"),
  ],
  ["collects?", (rest) => found("hobby", noun(rest) && `collecting ${noun(rest)}`)],
  [
    `(?:love|like|enjoy|adore|prefer)s?|${BE} (?:an? (?:big |huge )?fan of|fond of|keen on|obsessed with|passionate about)`,
    each("likes"),
  ],
  ["(?:hate|dislike|detest|loathe)s?|can not (?:stand|bear)", each("dislikes")],
  [`${BE} allergic to`, each("allergy")],
  [
    "speaks?",
    (rest) =>
      list(rest).flatMap((item) => found("language", properName(item.replace(/^fluent /, "")))),
  ],
  ["drives?(?= an? )", one("car", noun)],
  ["drinks?", one("favourite_drink", noun)],
  [`${DOING}feel(?:s|ing)?`, feeling],
  ["(?:ha(?:ve|s) )?turned", description],
  [`${BE} in(?= \\p{Lu})(?=.*\\bnow\\b)`, place],
  [`${BE}|ha(?:ve|s) been`, (rest) => [...description(rest), ...mood(rest)]],
];
const RULES = TABLE.map(([opening, read]) => ({
  opening: new RegExp(`^(?:${opening}),? (.+)`, "u"),
  read,
}));

const ADVERBS =
  /\b(?:really|actually|also|just|still|currently|now|recently|finally|absolutely|honestly|definitely|already|always|usually|often|mostly|originally|totally|officially|only|both|even|truly|mainly|soon|in fact) (?=\S)/g;

/** Reads what a clause says of its subject: "lives in Hull", "used to be a nurse". */
export function readPredicate(text: string): Finding[] {
  const predicate = text
    .replace(ADVERBS, "")
    .replace(
      /^(?:have |has )?decided to |^(?:am|is|are) (?:going|about) to |^will (?=move|start)/,
      "",
    );
  const past = /^(?:used to|(?=was an? )) ?(.+)/.exec(predicate)?.[1];
  if (past) return as("past", readPredicate)(past.replace(/^(?:be|was)\b/, "am"));

  const [, verb, rest] =
    /^(?:(am|is|are) |do |does |have |has )?(?:not|no longer|never) (.+)/.exec(predicate) ?? [];
  if (rest) {
    const denied = readPredicate(verb ? `${verb} ${rest}` : rest);
    return denied
      .filter(({ mode }) => mode !== "past")
      .map((finding) =>
        finding.attribute === "likes"
          ? { ...finding, attribute: "dislikes" }
          : { ...finding, mode: "deny" },
      );
  }
  for (const { opening, read } of RULES) {
    const findings = read(opening.exec(predicate)?.[1] ?? "");
    if (findings.length > 0) return findings;
  }
  return [];
}
