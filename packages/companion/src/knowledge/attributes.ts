import { stem, terms, wordSet } from "../language/words.js";

/** For each usual attribute: its category, and other ways to name it. */
const ATTRIBUTES = new Map<string, [category: string, aliases: string]>([
  ["name", ["identity", "full name, first name, given name"]],
  ["last_name", ["identity", "surname, family name"]],
  ["age", ["identity", ""]],
  ["birthday", ["identity", "date of birth"]],
  ["language", ["identity", ""]],
  ["city", ["location", "home, town, location, home city, residence"]],
  ["region", ["location", "state, province, county, country"]],
  ["hometown", ["location", "home town, birthplace, origin"]],
  ["occupation", ["work", "job, profession, role, job title, career, trade, work"]],
  ["employer", ["work", "company, workplace, firm"]],
  ["subject", ["education", "major, degree, field of study, studies"]],
  ["school", ["education", "university, college"]],
  ["hobby", ["interests", "hobbies, pastime, passion, interest"]],
  ["sport", ["interests", ""]],
  ["instrument", ["interests", ""]],
  ["learning", ["interests", ""]],
  ["likes", ["preferences", "like, preference"]],
  ["dislikes", ["preferences", "dislike"]],
  ["favourite_drink", ["preferences", "drink, beverage, favourite beverage, drink of choice"]],
  ["diet", ["preferences", ""]],
  ["chronotype", ["preferences", ""]],
  ["allergy", ["health", "allergies"]],
  ["trip", ["plans", "holiday, vacation, next trip, upcoming trip"]],
  ["feeling", ["mood", "mood, emotion"]],
  ["goal", ["goals", "aim, dream, ambition, plan, resolution, target"]],
]);

const BY_ALIAS = new Map(
  [...ATTRIBUTES].flatMap(([attribute, [, aliases]]) =>
    aliases.split(", ").map((alias) => [alias, attribute] as const),
  ),
);

const MANY = wordSet("hobby sport instrument learning likes dislikes allergy goal language");

/** The one name under which an attribute is kept: "occupation" for "job title". */
export function attributeOf(label: string): string {
  const plain = (label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])
    .join(" ")
    .replace(/^(?:(?:new|current|main|big|biggest|real|actual|own|all time|absolute) )+/, "")
    .replace(/ (?:now|these days|(?:for )?(?:this|next) \w+)$/, "")
    .replace(/^(?:favorite|fave?|go to|preferred) /, "favourite ");
  return (plain && BY_ALIAS.get(plain)) || plain.replaceAll(" ", "_");
}

export function categoryOf(attribute: string): string {
  const fallback = attribute.startsWith("favourite_") ? "preferences" : "details";
  return ATTRIBUTES.get(attribute)?.[0] ?? fallback;
}

/** Whether a new value joins the old ones instead of replacing them. */
export function holdsMany(attribute: string): boolean {
  return MANY.has(attribute);
}

/** The stems by which a question or a search may name an attribute. */
export function termsOf(attribute: string): string[] {
  const aliases = ATTRIBUTES.get(attribute)?.[1].split(", ") ?? [];
  return [...terms(attribute), ...aliases.filter((alias) => /^\w+$/.test(alias)).map(stem)];
}
