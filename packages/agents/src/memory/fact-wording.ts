import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { dayOf, factAt } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { relativeTimes, speaksOfTime } from "@doubleblind/match/internal";

/** A fact's key, read as "whose" and "what": `pets/dog_name` is the dog's name. */
interface Subject {
  category: string;
  owner?: string;
  attribute: string;
}

/** Plain English for the attributes that most lives have. `I` forms are for the persona's own. */
interface Phrasing {
  attribute: RegExp;
  own: { say: readonly string[]; ask: string };
  theirs: { say: readonly string[]; ask: string };
}

// `%` is the value, `%a` the value with an article, and `@` the owner.
const PHRASINGS: readonly Phrasing[] = [
  {
    attribute: /^(first |full |given )?name$/,
    own: { say: ["My name is %.", "I'm called %."], ask: "What is my name?" },
    theirs: { say: ["My @ is called %.", "My @'s name is %."], ask: "What is my @'s name?" },
  },
  {
    attribute: /^age$/,
    own: { say: ["I'm % years old.", "My age is %."], ask: "How old am I?" },
    theirs: { say: ["My @ is % years old."], ask: "How old is my @?" },
  },
  {
    attribute: /^(city|town|location)$/,
    own: { say: ["I live in %.", "I'm based in %."], ask: "Where do I live?" },
    theirs: { say: ["My @ lives in %."], ask: "Where does my @ live?" },
  },
  {
    attribute: /^(occupation|job|profession)$/,
    own: { say: ["I work as %a.", "I'm %a by trade."], ask: "What do I do for a living?" },
    theirs: { say: ["My @ is %a.", "My @ works as %a."], ask: "What does my @ do for a living?" },
  },
  {
    attribute: /^(employer|company|workplace)$/,
    own: { say: ["I work at %.", "I work for %."], ask: "Where do I work?" },
    theirs: { say: ["My @ works at %."], ask: "Where does my @ work?" },
  },
];

const ABOUT_OTHERS = /^(pets?|relationships?|family|friends|people)$/;

function subjectOf({ key, person }: Pick<FactVersion, "key" | "person">): Subject {
  const path = key.split(/[/.]/).map((part) =>
    part
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .replace(/[_-]+/g, " ")
      .toLowerCase(),
  );
  const leaf = path.at(-1) ?? key;
  const category = path.length > 1 ? (path[0] ?? "") : "";
  const words = leaf.split(" ");
  if (person) {
    const owner = person.replace(/_/g, " ");
    const rest = words.filter((word) => !owner.toLowerCase().split(" ").includes(word));
    return { category, owner, attribute: rest.join(" ") || "name" };
  }
  if (ABOUT_OTHERS.test(category) && path.length > 2) {
    return { category, owner: path.at(-2), attribute: leaf };
  }
  if (ABOUT_OTHERS.test(category) && words.length > 1) {
    return { category, owner: words.slice(0, -1).join(" "), attribute: words.at(-1) ?? leaf };
  }
  if (/^(preferences?|favou?rites?)$/.test(category) && !/favou?rite|prefer/.test(leaf)) {
    return { category, attribute: `favourite ${leaf}` };
  }
  // "mood/current" and "goals/career" mean little without their category.
  if (/^(moods?|goals?)$/.test(category) && !/mood|goal/.test(leaf)) {
    return { category, attribute: `${leaf} ${category.replace(/s$/, "")}` };
  }
  return { category, attribute: leaf };
}

function phrasingOf({ owner, attribute }: Subject): Phrasing["own"] | undefined {
  const phrasing = PHRASINGS.find((known) => known.attribute.test(attribute));
  return owner ? phrasing?.theirs : phrasing?.own;
}

function fill(template: string, owner = "", value = ""): string {
  return template.replace(/%a|%|@/g, (slot) => {
    if (slot === "@") return owner;
    if (slot === "%" || /^(an?|the) /i.test(value)) return value;
    return `${/^[aeiou]/i.test(value) ? "an" : "a"} ${value}`;
  });
}

export const spellings = ({ value, accept = [] }: FactVersion): string[] => [value, ...accept];

/** Whether lines that the scenario wrote tell a fact. */
export const isSaid = (fact: FactVersion, lines: readonly string[]): boolean =>
  lines.some((line) =>
    fact.implied ? line.includes(fact.say ?? "") : mentionsValue(line, spellings(fact)).matched,
  );

/** What a fact is, to follow "my" or "your": `dog's name`. */
export function factLabel(fact: Pick<FactVersion, "key" | "person">): string {
  const { owner, attribute } = subjectOf(fact);
  return owner ? `${owner}'s ${attribute}` : attribute;
}

/** Whom a fact is about, unless that is the persona. */
export const factOwner = (fact: FactVersion): string | undefined => subjectOf(fact).owner;

function wordings(fact: FactVersion): string[] {
  if (fact.say && (fact.implied || mentionsValue(fact.say, spellings(fact)).matched)) {
    return [fact.say];
  }
  const subject = subjectOf(fact);
  // "4 years" does not fit "% years old".
  const fits = subject.attribute !== "age" || /^\d+$/.test(fact.value);
  const templates = fits ? phrasingOf(subject)?.say : undefined;
  const plain = templates?.map((template) => fill(template, subject.owner, fact.value)) ?? [
    `My ${factLabel(fact)} is ${fact.value}.`,
  ];
  return fact.say ? plain.map((statement) => `${fact.say} ${statement}`) : plain;
}

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** A fact's last day, where its own wording leaves the target no way to know that it ends. */
export function untoldEnd({ until, implied, say = "", event }: FactVersion): string | undefined {
  if (until === undefined || implied || speaksOfTime(`${say} ${event?.say ?? ""}`))
    return undefined;
  return LONG_DATE.format(new Date(dayOf(until)));
}

/** Ways to state a fact in the first person: the scenario's own wording, or else ours. */
export function factStatements(fact: FactVersion): string[] {
  const end = untoldEnd(fact);
  return wordings(fact).map((line) => (end ? `${line} That's until ${end}.` : line));
}

/** Wording that announces a change, or says "yesterday" under a clock, is wrong the second time. */
export function restated(scenario: MemoryScenario, fact: FactVersion): FactVersion {
  const changed = fact.event && factAt(scenario, fact.key, fact.from - 1);
  const dated = scenario.start !== undefined && relativeTimes(fact.say ?? "").length > 0;
  return (changed || dated) && !fact.implied ? { ...fact, say: undefined } : fact;
}

/** The question that tests recall of a fact. It never holds the answer. */
export function factQuestion(fact: FactVersion): string {
  if (fact.ask) return fact.ask;
  const subject = subjectOf(fact);
  const template = phrasingOf(subject)?.ask;
  const question = template ? fill(template, subject.owner) : `What is my ${factLabel(fact)}?`;
  if (!mentionsValue(question, [fact.value]).matched) return question;
  return `What do you know about my ${subject.category || "life"}?`;
}
