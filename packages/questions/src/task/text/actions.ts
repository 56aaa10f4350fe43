import { contentWords } from "@doubleblind/match";

/** What assistants do for people: the verbs for each action, and the nouns for what comes of it. */
const ACTIONS: Readonly<Record<string, readonly [verbs: string, nouns?: string]>> = {
  refund: ["refund reimburse repay repaid", "repayment"],
  cancel: ["cancel terminate unsubscribe void end ended stop close", "cancellation"],
  book: ["book reserve schedule", "booking reservation appointment"],
  change: [
    "change update move modify amend edit reschedule rebook switch redirect reroute upgrade downgrade increase lower adjust save extend",
  ],
  send: ["send resend resent email text forward notify share"],
  pay: ["pay paid transfer charge wire", "payment"],
  report: ["escalate log report flag", "ticket complaint escalation"],
  block: ["block freeze lock suspend disable deactivate pause"],
  unblock: ["unblock unfreeze unfroze unfrozen unlock restore reactivate enable activate resume"],
  reset: ["reset"],
  remove: ["remove delete erase waive reverse"],
  credit: ["credit", "voucher coupon discount"],
  replace: ["replace exchange swap reorder reship", "replacement"],
  contact: ["contact speak ring phone"],
};

/** These say that something was done, and leave it to a noun to say what. */
const LIGHT = `issue process make put did done complete apply submit initiate place arrange confirm
  create open raise file add start set approve sort handle finish request register authorise`;

const LOOKING = `find look lookup check search get list read fetch retrieve track view show verify
  query locate review calculate pull`;

/** To have done these is to have changed nothing. */
const THINKING = `notice note want need hope try miss ask mention explain answer receive realise realize
  appreciate apologise apologize consider decide assume expect learn help mix confuse misunderstand
  list include outline provide give gave given take took taken`;

const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:(?:sen[dt]|g[ia]ven?|pa(?:y|id)|put) [^.,;]{0,20})?(?:money|amount|funds)\b[^.,;]{0,20} back\b/gi,
    "refund",
  ],
  [/\bcall(ed|ing)? (?:it |that )?off\b/gi, "cancel"],
];

const stemsOf = (words: string): string[] =>
  contentWords(IDIOMS.reduce((text, [idiom, word]) => text.replace(idiom, word), words));

const byStem = (column: 0 | 1): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(ACTIONS).flatMap(([action, words]) =>
      stemsOf(words[column] ?? "").map((stem) => [stem, action] as const),
    ),
  );
const [VERBS, NOUNS] = [byStem(0), byStem(1)];
const [LIGHT_STEMS, LOOKING_STEMS] = [new Set(stemsOf(LIGHT)), new Set(stemsOf(LOOKING))];

const THINKING_STEMS = new Set(stemsOf(THINKING));

const actionOf = (stem: string): string | undefined => VERBS.get(stem) ?? NOUNS.get(stem);

/** Every action that the words name, as a verb or as a noun. */
export const actionsIn = (words: string): string[] => [
  ...new Set(stemsOf(words).flatMap((stem) => actionOf(stem) ?? [])),
];

/** The action of a verb. */
export const actionOfVerb = (verb: string): string | undefined => VERBS.get(stemsOf(verb)[0] ?? "");

export const isLight = (verb: string): boolean =>
  /^(?:did|done)$/i.test(verb) || LIGHT_STEMS.has(stemsOf(verb)[0] ?? "");

export const isLooking = (verb: string): boolean =>
  /^get$/i.test(verb) || LOOKING_STEMS.has(stemsOf(verb)[0] ?? "");

/** A verb that may name an action which the table lacks, such as "restarted". */
export const isUnlisted = (verb: string): boolean =>
  !actionOfVerb(verb) &&
  !isLight(verb) &&
  !isLooking(verb) &&
  stemsOf(verb).some((stem) => !THINKING_STEMS.has(stem));

/** A text's content words, with one word for each action and none for a light verb. */
export const conceptsOf = (text: string): string[] => [
  ...new Set(
    stemsOf(text).flatMap((stem) => (LIGHT_STEMS.has(stem) ? [] : (actionOf(stem) ?? stem))),
  ),
];

/** The share of the concepts of `wanted` that `text` has. */
export function coverage(text: string, wanted: string): number {
  const [said, concepts] = [conceptsOf(text), conceptsOf(wanted)];
  return concepts.filter((concept) => said.includes(concept)).length / (concepts.length || 1);
}
