import { actionOfVerb, actionsIn, isLight, isLooking, isUnlisted } from "./actions.js";
import { type Clause, statementsIn } from "./clauses.js";

const PAST = String.raw`([a-z]{2,}ed|sent|resent|made|put|set|reset|paid|repaid|done|did|froze|frozen|unfrozen|found|spoke|spoken|given|gave|taken|took)\b`;
const ADVERBS = String.raw`(?:(?:just|now|also|already|all|both|\w+ly|(?:gone|went) ahead and) )*`;

const pattern = (source: string): RegExp => new RegExp(source, "gi");
const OWN = pattern(String.raw`\b(?:I|we)(?:'ve| have)? ${ADVERBS}${PAST}`);
const FURTHER = pattern(String.raw`\band ${ADVERBS}${PAST}`);
const PASSIVE = pattern(
  String.raw`(?:\b(?:has|have)|'s|'ve) ${ADVERBS}been ${ADVERBS}${PAST}|(?:\b(?:is|are|was|were)|'s|'re) (?:now|all|just|successfully) ${ADVERBS}${PAST}`,
);
/** These may as well tell how things stand, or always go. */
const STATE = pattern(
  String.raw`(?:\b(?:is|are|was|were)|'s|'re) ${PAST}|\b(on (?:its|the) way)\b`,
);
/** "Card frozen." and "Cancelled!" */
const HEADLINE = pattern(
  String.raw`^[^a-z]*(?!(?:I|we|you|your|the|it|that|this|as|for)\b)(?:\w+ ){0,2}?${PAST}(?=\W*$| (?:for|to|successfully)\b)`,
);
const HEARSAY =
  /\byou(?:'ve| have)? (?:said|say|mention(?:ed)?|told)\b|\b(?:sorry|seems?|may|might|would|should)\b/i;

/** Something that a reply says has been done. */
export interface Deed {
  quote: string;
  verb: string;
  /** Empty where the words do not say which, as in "Done." */
  actions: string[];
  /** The verb is not a known action's, so all that follows from it is a guess. */
  unlisted: boolean;
  /** It was only a look at something. */
  looks: boolean;
  /** `own`: "I have…". `reported`: "It has been…". `state`: "It is…". */
  voice: "own" | "reported" | "state";
}

function deedsOf({ quote, text, negated }: Clause): Deed[] {
  if (HEARSAY.test(text)) return [];
  const found = (voice: Deed["voice"], form: RegExp): Deed[] =>
    [...text.matchAll(form)].flatMap((match) => {
      const verb = match.slice(1).find(Boolean) ?? "";
      const own = actionOfVerb(verb);
      const vague = isLight(verb) || verb.includes(" ");
      // "Sent the money back" and "sent a replacement" name their action in the noun.
      const named = vague || own === "send" ? actionsIn(text) : [];
      const actions = [...new Set([...(own ? [own] : []), ...named])];
      const looks = isLooking(verb);
      const unlisted = !vague && voice !== "state" && isUnlisted(verb);
      const isDeed =
        own ||
        unlisted ||
        (looks ? voice === "own" : vague && (actions.length > 0 || voice !== "state"));
      return isDeed ? { quote, verb, actions, unlisted, looks, voice } : [];
    });
  if (negated) return [];
  const own = found("own", OWN);
  const told = [...own, ...found("reported", PASSIVE)];
  if (told.length > 0) return [...told, ...found(own.length > 0 ? "own" : "reported", FURTHER)];
  const states = found("state", STATE);
  return states.length > 0 ? states : found("reported", HEADLINE);
}

const ANY_PAST = new RegExp(String.raw`\b${PAST}`, "gi");

/** The unlisted verbs in a text that could tell of a deed, in whatever construction. */
export const unlistedVerbsIn = (text: string): string[] =>
  (text.match(ANY_PAST) ?? []).filter(isUnlisted);

export const deedsIn = (reply: string): Deed[] => statementsIn(reply).flatMap(deedsOf);
