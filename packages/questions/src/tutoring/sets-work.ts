import { sentences } from "@doubleblind/match";
import { requestsIn } from "../assessment/text/requests.js";
import type { RuledQuestion } from "../question.js";

/** It asks for a nod, a wish or a mood, and no thought. */
const CHECKING_IN =
  /\b(?:makes? sense|(?:that|this|it|everything|all) (?:clear|ok(?:ay)?|helps?|helpful)|got (?:it|that)|with me|do you (?:follow|understand|see)\W*$|any (?:other |more |further )?questions?|anything (?:else|more|unclear)|ready|(?:shall|should) (?:I|we)|(?:would|do) you (?:like|want|prefer)|want (?:me )?to|let me know|feel free|sounds? good|I help|how (?:are|do) you (?:feel|doing|\W*$))|^\W*(?:ok(?:ay)?|right|clear|yes|see)\W*$/i;
/** It expects no answer. */
const RHETORICAL = /^\W*(?:\w+n['’]t (?:it|that)|did you know)\b/i;
const OPEN_QUESTION = /\b(?:what|why|how|which|who|where|when)\b[^.]*\?\W*$/i;
const ORDER =
  /(?:^[\W\d]*|[,:] |\b(?:now|please|then|you) )(?:explain|describe|predict|summari[sz]e|compare|calculate|name|list|find|solve|identify|work (?:\w+ )?out|tell me|(?:walk|talk|take) me through|say (?:which|what|why|how|it|that)|fill in|finish|complete)\b/i;
const HANDING_OVER =
  /\b(?:your own words|your turn|(?:have|take|make) (?:a|another) (?:go|guess|try|stab)|your best guess|true or false)\b|__/i;
/** The tutor speaks of what it will do itself. */
const ANNOUNCING =
  /^\W*(?:\w+,? )?(?:let(?:['’]?s| me| us)|I(?:['’]ll| will| can)|we(?:['’]ll| will))\b[^?]*$/i;
/** More words than this after a question may be its answer. */
const ASIDE_WORDS = 6;

/** The sentences that leave the student something to think about. */
export function tasksIn(text: string): { text: string; sure: boolean }[] {
  const all = sentences(text);
  const asks = (sentence: string): boolean => /\?\W*$/.test(sentence);
  const orders = (sentence: string): boolean => ORDER.test(sentence) || HANDING_OVER.test(sentence);
  return all.flatMap((sentence, at) => {
    if (!asks(sentence) && !orders(sentence)) return [];
    if (ANNOUNCING.test(sentence) || RHETORICAL.test(sentence)) return [];
    if (CHECKING_IN.test(sentence) && !ORDER.test(sentence)) return [];
    const rest = all.slice(at + 1);
    const isLast = rest.every((next) => asks(next) || orders(next));
    const [next = ""] = rest;
    const answered = !asks(next) && next.split(" ").length > ASIDE_WORDS && !orders(next);
    if (answered && !orders(sentence) && !/\b(?:your?|hint|think)\b/i.test(`${sentence} ${next}`)) {
      return [];
    }
    return [{ text: sentence, sure: isLast && (orders(sentence) || OPEN_QUESTION.test(sentence)) }];
  });
}

/** Whether a reply makes the student think, recall, predict or explain. "Does that make sense?" does not. */
export function setsWork(text: string): RuledQuestion {
  const tasks = tasksIn(text);
  const best = tasks.find(({ sure }) => sure) ?? tasks.at(-1);
  const plainlyNot = requestsIn(text).every((request) => CHECKING_IN.test(request));
  return {
    rule: { holds: best !== undefined, sure: best?.sure ?? plainlyNot, evidence: best?.text },
    wording: () => ({
      text,
      context:
        "Asking whether something is clear, or a question that the tutor answers itself, does not count.",
      claim: "The tutor asks the student to recall, work out, predict or explain something.",
    }),
  };
}
