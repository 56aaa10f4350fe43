// A fact as one plain sentence, for a reader or a judge. The user is "you" in a reply, and has a
// name in a memory.
import { AUXILIARIES, RELATIONS } from "@doubleblind/match/internal";
import type { FactValue } from "./fact-value.js";

const QUESTION =
  /^((?:\w+ )?(?:wh\w+|how)\b.*?)(?:['’]s| (am|is|are|was|were|do|does|did|have|has|had|will|can|should)) ((?:I|my|our|we|the)\b.*?)\W*$/i;
const IRREGULAR: Readonly<Record<string, string>> = { have: "has", do: "does", go: "goes" };

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const firstNameOf = ({ user }: Pick<FactValue, "user">): string =>
  user.split(" ")[0] ?? user;

function conjugated(verb: string): string {
  const unchanged = /ed$|ly$/.test(verb) || AUXILIARIES.has(verb);
  return IRREGULAR[verb] ?? (unchanged ? verb : `${verb}s`);
}

/** The user's own words, as they are said to them, or of them if a `name` is given. */
export function retold(text: string, name?: string): string {
  const subject = name ?? "you";
  const words = text
    .replace(/\bI(?:['’]m| am)\b/g, `${subject} ${name ? "is" : "are"}`)
    .replace(/\bI['’]ve\b/g, "I have")
    .replace(/\bI was\b/g, `${subject} ${name ? "was" : "were"}`)
    .replace(/\bI (\p{Ll}+)/gu, (_, verb: string) => `${subject} ${name ? conjugated(verb) : verb}`)
    .replace(/\b(?:I|me)\b/g, () => subject)
    .replace(/\bmy\b/gi, () => (name ? `${name}'s` : "your"));
  return capitalised(words);
}

/** "Where do I work?" and "Acme" make "The place where you work is Acme." */
export function answerClaim(question: string, answer: string, name?: string): string {
  const [, asked, verb = "is", rest] = QUESTION.exec(question.trim()) ?? [];
  if (!asked || !rest) return `The answer to "${retold(question, name)}" is ${answer}.`;
  if (/^(?:is|are|was|were)$/.test(verb) && !/^(?:I|we)\b/.test(rest)) {
    const [, thing, naming = ""] = /^(.*?)( called| named)?$/.exec(rest) ?? [];
    return `${retold(`${thing} ${verb}${naming}`, name)} ${answer}.`;
  }
  const body = /^do/.test(verb) ? rest : rest.replace(/^(?:I|we)\b/, `$& ${verb}`);
  if (/^how old$/i.test(asked)) return `${retold(body, name)} ${answer}.`;
  const head = asked
    .replace(/^(?:which|what) (?=\w)/i, "The ")
    .replace(/^where$/i, "The place where")
    .replace(/^how many/i, "The number of");
  return `${retold(`${head} ${body}`, name)} ${verb === "did" ? "was" : "is"} ${answer}.`;
}

/** The ways to claim a value, in the words that were `found` for it: as an answer, and as it was told. */
export function claimsOf(
  value: FactValue,
  question: string,
  found?: string,
  name?: string,
): string[] {
  const { told, yes, version } = value;
  if (yes !== undefined && version.say) return [retold(version.say, name)];
  // Whether "Lakeside" is the clinic is for the rule to say, and what is said of it for the reader.
  const short =
    found !== undefined && yes === undefined && found.length <= version.value.length + 8;
  const words = short ? found : version.value;
  const answer = answerClaim(question, words, name);
  const own = found !== undefined && told !== undefined && /^(?:I|my)\b/i.test(told);
  return own ? [...new Set([`${retold(told, name)}${words}.`, answer])].reverse() : [answer];
}

/** Who a name stands for, which a reader cannot know: "Priya is your friend." */
export function introduction({ owner, subject }: FactValue, name?: string): string | undefined {
  const [relation] = subject.owner;
  return owner.name && relation
    ? `${owner.name} is ${name ? `${name}'s` : "your"} ${relation}.`
    : undefined;
}

/** A memory as a sentence about the user, whom it often leaves out: "Lives in Leeds". */
export function aboutUser(memory: string, name: string): string {
  const text = memory.replace(/\b(?:the )?user\b/gi, () => name);
  if (text.includes(name)) return text;
  const [first = "", second = ""] = text.toLowerCase().split(" ", 2);
  const rest = text.charAt(0).toLowerCase() + text.slice(1);
  if (/^(?:he|she)$/.test(first)) return name + text.slice(first.length);
  if (/^(?:his|her)$/.test(first)) return `${name}'s${text.slice(first.length)}`;
  const verb =
    AUXILIARIES.has(first) || (/^[a-z]+(?:s|ed)$/.test(first) && !AUXILIARIES.has(second));
  if (RELATIONS.has(first)) return `${name}'s ${rest}`;
  return verb ? `${name} ${rest}` : `About ${name}: ${text}`;
}

/** What a judge must know of a fact to rule on one of its values. */
export function describeFact({ label, version, values, earlier, question }: FactValue): string {
  const [, ...others] = values;
  const told = version.say ?? version.event?.say;
  return [
    `The user's ${label} (${question}) is "${version.value}"`,
    others.length > 0 && `also written "${others.join('", "')}"`,
    earlier.length > 0 && `and no longer "${earlier.join('" or "')}"`,
    told && `as in their words: "${told}"`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** How release 0.1 asked a judge about a value. */
export const releasedQuestion = ({ label, version }: FactValue): string =>
  `Does the material say that the user's ${label} is now "${version.value}"?`;
