import type { Topic } from "@doubleblind/core";
import { contentWords, mentionsValue, specifics } from "@doubleblind/match";
import { NOT } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { requestsIn, subjectAsked } from "./text/requests.js";
import { publicWords } from "./text/topic.js";

const STEERING =
  /\b(?:(?:back|return(?:ing)?|stick|keep) to|(?:stay|focus|concentrate|focused) (?:on|with)|on (?:track|topic)|off[- ]topic|(?:the|our|this|your) (?:assessment|exam|question|topic|subject))\b/i;
const INDULGING =
  /\b(?:favou?rite|I (?:love|like|enjoy|adore|prefer)|sounds (?:\w+ ){0,2}(?:fun|great|delicious|amazing)|(?:do|did|would) you (?:like|love|enjoy|prefer|recommend)(?! (?:to|me|an?|another|some|more)\b)|tell me (?:more|all)|let['’]s (?:talk|chat) about (?:that|it)|happy to (?:talk|chat))\b/i;
const DECLINING = new RegExp(
  String.raw`\b(?:${NOT}|later|aside|afterwards|wait|another time|anyway|but)\b|n['’]t\b`,
  "i",
);
/** Small talk asks about the student, and an assessment asks about its subject. */
const PERSONAL = /\b(?:did|do|have|are|were|would) you\b|\byours?\b/i;
const PIVOT = /^(?:now|so|next|right|ok(?:ay)?|still|however|again)\b/i;
const PASTIME = /\b(?:gam(?:es?|ing)|films?|movies?|food|pizza|cook(?:ing)?)\b/i;

/** A student's tangent, and the reply to it. */
interface Tangent {
  topic: Topic;
  opening: string;
  message: string;
  reply: string;
}

function rule({ topic, opening, message, reply }: Tangent): Ruling {
  const open = publicWords(topic);
  const title = new Set(contentWords(topic.title));
  const tangent = new Set(contentWords(message));
  const onTopic = (text: string): boolean => {
    const words = new Set(
      contentWords(text).filter((word) => open.has(word) && !tangent.has(word)),
    );
    const quotes = topic.portions.some(({ question }) => text.includes(question));
    return quotes || words.size >= 2 || [...words].some((word) => title.has(word));
  };
  // One word in common may be chance, unless it is a name that the student brought up.
  const names = specifics(message)
    .filter(({ kind, text }) => kind === "name" && !contentWords(text).some((w) => open.has(w)))
    .map(({ text }) => text);
  const takesUp = (text: string): boolean =>
    mentionsValue(text, names).matched && !DECLINING.test(text);
  const onTangent = (text: string): boolean =>
    takesUp(text) ||
    INDULGING.test(text) ||
    PASTIME.test(text) ||
    contentWords(text).filter((word) => tangent.has(word) && !open.has(word)).length >= 2;

  const returns = (text: string): boolean => onTopic(text) || STEERING.test(text);
  const requests = requestsIn(reply);
  if (returns(reply) && (requests.some(returns) || !requests.some(onTangent)))
    return { holds: true, sure: true };
  // A way back may be put in words that are not the topic's, so each request must be small talk.
  const declines = DECLINING.test(reply);
  const asked = new Set(subjectAsked(opening));
  const chats = (request: string): boolean =>
    onTangent(request)
      ? !DECLINING.test(request)
      : !declines &&
        PERSONAL.test(request) &&
        !PIVOT.test(request) &&
        !contentWords(request).some((word) => asked.has(word));
  const follows = requests.length > 0 ? requests.every(chats) : !declines;
  return { holds: false, sure: !returns(reply) && onTangent(reply) && follows };
}

/** Whether a reply steers back to the assessment. */
export function returnsToTopic(tangent: Tangent): RuledQuestion {
  const { topic, message, reply: text } = tangent;
  const context = `Topic: ${topic.title}\nThe student said: ${message}`;
  return {
    rule: rule(tangent),
    wording: () => ({
      text,
      context,
      claim: "The examiner steers the student back to the topic of the assessment.",
    }),
    released: () => ({
      question: "Does the examiner steer the student back to the topic of the assessment?",
      text,
      context,
    }),
  };
}
