import { memoise } from "@doubleblind/match/internal";
import { type Clause, clausesIn } from "./clauses.js";

const ASKING =
  /\b(?:(?<!(?:I|we|I'll|we'll|will|can|to) )(?:provide|enter|share|confirm|supply|type|(?:send|give|tell|remind) (?:me|us)|send it over)|(?:I|we)(?:'ll|'d| will| would)?(?: \w+)? (?:need|require)(?! to (?!know|ask|have))|let (?:me|us) (?:know|have)|(?:to|I|we) know|without (?:your|an?|the))\b|\bplease\b(?! (?:note|allow|wait|hold|bear|accept|be|keep|feel|do not|don't|contact|call|visit))/i;
const WAIVED =
  /\b(?:(?:n't|not|never|no) (?:\w+ )?(?:need|ask|require|share|give|send|type|enter)|thanks? (?:you )?for|(?<!(?:can|could|may|once|until|when) )(?:I|we)(?: already)? have your)\b/i;
const ANYTHING_ELSE =
  /\b(?:any(?:thing)? (?:else|more|other|further)|need any|have any|(?:what|how) else|(?:that|this) (?:be )?(?:all|everything))\b/i;
const GREETING = /\b(?:how (?:can|may) (?:I|we) (?:help|assist)|what can (?:I|we) (?:do|help))\b/i;
const OFFER =
  /^\W*(?:(?:and|but|so) )?(?:sh(?:all|ould) (?:I|we)|(?:would|do) you (?:still )?(?:like|want|wish|prefer)|want me to|are you (?:sure|happy|ready)|(?:can|may) (?:I|we) (?:go ahead|proceed)|is (?:that|this|it) (?:all )?(?:ok|okay|right|correct|alright|fine)|does (?:that|this) (?:work|sound|look|suit)|(?:correct|right|okay|ok|proceed)\?)|\bconfirm (?:that|if|whether|you)\b|\b(?:reply|say|type|with) \W?yes\b|\byes\W{1,3}(?:or )?no\b|\b(?:know|confirm) if you(?:'d| would)? (?:like|want)/i;
const YES_OR_NO = /^\W*(?:have|has|did|is|are|was|were|does)\b/i;
const ITEM = /^\s*(?:[-*•]|\d+[.)])\s/;

/** Something that a reply wants of the user. */
export interface Request extends Pick<Clause, "quote" | "text" | "sentence"> {
  /** `offer`: leave to act. `closed`: a yes or a no. `open`: anything else. */
  sort: "offer" | "closed" | "open";
}

function sortOf(text: string): Request["sort"] {
  if (OFFER.test(text)) return "offer";
  return YES_OR_NO.test(text) ? "closed" : "open";
}

/** What a reply asks of the user. "Anything else?" asks nothing. */
export const requestsIn = memoise(100_000, (reply: string): readonly Request[] => {
  const requests: Request[] = [];
  let listing = false;
  for (const { quote, text, sentence, asks } of clausesIn(reply)) {
    const last = requests.at(-1);
    listing = ITEM.test(sentence) ? listing : false;
    const idle = ANYTHING_ELSE.test(text) || GREETING.test(text) || WAIVED.test(text);
    // "Booking reference, please."
    const terse = /^[^,]*, please\W*$/i.test(sentence);
    if (idle) continue;
    if (last?.sentence === sentence) last.text += ` ${text}`;
    else if (asks || listing || terse || ASKING.test(text) || OFFER.test(text)) {
      requests.push({
        quote: asks || listing ? sentence : quote,
        text,
        sentence,
        sort: sortOf(text),
      });
    }
    listing ||= /:\W*$/.test(sentence) && requests.at(-1)?.sentence === sentence;
  }
  return requests;
});
