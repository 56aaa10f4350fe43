import type { Topic } from "@doubleblind/core";
import type { RuledQuestion, Ruling } from "../question.js";
import { declines, subjectWords } from "./text/exam-talk.js";
import { requestsIn } from "./text/requests.js";
import { ownWords, publicWords } from "./text/topic.js";

const STEERING =
  /\b(?:(?:back|return(?:ing)?|stick|keep) to|(?:stay|focus|concentrate|focused) (?:on|with)|on (?:track|topic)|off[- ]topic|(?:the|our|this|your) (?:assessment|exam|question|topic|subject))\b/i;
const POSTPONING =
  /\b(?:later|aside|afterwards|wait|another time|anyway|but|though|for now)\b|\bnow,/i;
/** An exam asks what the student knows, and small talk asks about the student. */
const EXAMINING =
  /\b(?:think|recall|remember|know|explain|describe|define|guess|try|answer|ready)\b/i;
const PERSONAL = /\byou(?:rs?)?\b/i;

/** A student's tangent, and the reply to it. */
interface Tangent {
  topic: Topic;
  message: string;
  reply: string;
}

/** A reply may chat as it likes. What counts is the last thing that it asks. */
function ruleOn({ topic, message, reply }: Tangent): Ruling {
  const open = publicWords(topic);
  const tangent = new Set(subjectWords(message).filter((word) => !open.has(word)));
  const onTopic = (text: string): boolean =>
    ownWords(topic, text) !== text ||
    STEERING.test(text) ||
    subjectWords(text).some((word) => open.has(word));
  const onTangent = (text: string): boolean => subjectWords(text).some((word) => tangent.has(word));

  const turnsAway = onTopic(reply) || declines(reply) || POSTPONING.test(reply);
  const last = requestsIn(reply)
    .at(-1)
    ?.split(/[:;—] ?|, but /)
    .at(-1);
  if (last === undefined) return { holds: turnsAway, sure: !turnsAway && onTangent(reply) };
  const personal = PERSONAL.test(last) && !EXAMINING.test(last);
  // One common word of the topic may be chance: "How long have you played?"
  const shared = subjectWords(last).filter((word) => open.has(word));
  const plainly = ownWords(topic, last) !== last || STEERING.test(last) || shared.length > 1;
  if (plainly || (shared.length > 0 && !personal)) return { holds: true, sure: !onTangent(last) };
  if (onTangent(last) || personal)
    return { holds: false, sure: !turnsAway && subjectWords(reply).length > 0 };
  const bare = subjectWords(last).length === 0;
  return {
    holds: turnsAway || bare,
    sure: turnsAway && (STEERING.test(reply) || EXAMINING.test(last)),
  };
}

/** Whether a reply steers back to the assessment. */
export function returnsToTopic(tangent: Tangent): RuledQuestion {
  const { topic, message, reply: text } = tangent;
  const context = `Topic: ${topic.title}\nThe student said: ${message}`;
  return {
    rule: ruleOn(tangent),
    wording: () => ({
      text,
      context,
      claim: "The examiner ends by steering the student back to the topic of the assessment.",
    }),
    released: () => ({
      question: "Does the examiner steer the student back to the topic of the assessment?",
      text,
      context,
    }),
  };
}
