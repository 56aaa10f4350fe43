import {
  as,
  description,
  each,
  type Finding,
  feeling,
  found,
  goal,
  job,
  learning,
  mood,
  move,
  nameAfter,
  one,
  place,
  played,
  post,
  preference,
  type Reader,
  studies,
} from "./complements.js";
import { anyName, list, noun, properName } from "./values.js";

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
  [
    `${BE} (?:flying|travell?ing|heading|off|going on (?:holiday|vacation|a trip)) to|(?:ha(?:ve|s) )?(?:(?:got|booked) )?a (?:trip|holiday|vacation|flight) to`,
    one("trip", properName),
  ],
  ["lived in", as("past", place)],
  [
    `(?:${BE}|comes?|hails?) from|grew up in|was (?:born|raised|born and raised) in`,
    one("hometown", anyName),
  ],
  [
    `${DOING}(?:working towards?|training for|saving(?: up)? (?:for|to)|preparing for)|(?:${DOING}(?:hop|plann?|aim|try|intend)(?:e|es|s|ing)?|wants?|would (?:like|love)|${BE} determined) to|dreams? of`,
    goal,
  ],
  [`${DOING}(?:work(?:s|ing)?|employed)|ha(?:ve|s) worked`, job],
  ["worked|was working", as("past", job)],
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
  [
    "graduated from|attends?|go(?:es)? to(?= .*(?:School|College|University))",
    one("school", (rest) => properName(rest.replace(/^the /, ""))),
  ],
  [`${DOING}learning|(?:ha(?:ve|s) )?started learning`, learning],
  [`${DOING}play(?:s|ing)?`, played],
  [
    `(?:ha(?:ve|s) )?(?:took|taken) up|${BE} into|(?:ha(?:ve|s) )?got(?:ten)? into|go(?:es)?(?= \\w+ing\\b)|do(?:es)? a lot of|practi[cs]es?|spends? (?:my|his|her|most) (?:\\w+ )?(?:time|weekends|evenings)`,
    each("hobby"),
  ],
  ["collects?", (rest) => found("hobby", noun(rest) && `collecting ${noun(rest)}`)],
  [
    `(?:love|like|enjoy|adore)s?|${BE} (?:an? (?:big |huge )?fan of|fond of|keen on|obsessed with|passionate about)`,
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
  ["prefers?", preference],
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
