import { dateIn, describeDate } from "../language/dates.js";
import { splitQuestions } from "../language/questions.js";
import { contains, terms } from "../language/words.js";
import { categoryOf } from "./attributes.js";
import type { DatedEvent, Fact, Profile } from "./profile.js";

const ENDING = /\b(?:until|till)\b/i;
const REFERS_BACK = /^(?:that|it|this)\b/i;
const RECURRING = /birthday|anniversary/;
const WHEN = /^(?:when|(?:on )?(?:what|which) (?:date|day)|how (?:long|many \w+) ago)\b/i;

/** A trip is over once its day has passed. A move next week is not. */
const passes = ({ attribute }: Fact): boolean =>
  ["plans", "details"].includes(categoryOf(attribute)) && !RECURRING.test(attribute);

/** Moves the calendar on. What has ended becomes past. */
export function turnTo(profile: Profile, today: string): void {
  if (today === profile.today) return;
  profile.today = today;
  for (const fact of profile.facts) {
    if (fact.until === undefined || fact.until >= today) continue;
    Object.assign(fact, { current: false, until: undefined });
  }
}

/** Notes the dates in a message that has just been learned from. */
export function noteDates(profile: Profile, message: string, today: string): void {
  const { told } = splitQuestions(message);
  told.forEach((own, index) => {
    const date = dateIn(own, today);
    if (date === undefined) return;
    const sentence = REFERS_BACK.test(own) ? `${told[index - 1] ?? ""} ${own}` : own;
    profile.events.push({ sentence, terms: terms(sentence), date });
    if (date < today) return;
    for (const fact of profile.facts) {
      const stated = fact.turn === profile.turn && contains(sentence, fact.value);
      const ends = ENDING.test(own) ? fact.attribute !== "name" : date > today && passes(fact);
      if (stated && ends) fact.until = date;
    }
  });
}

/** The answer to a question of when, from the latest dated sentence that has most of its words. */
export function whenWas({ events, today }: Profile, question: string): string | undefined {
  if (today === undefined || !WHEN.test(question)) return undefined;
  const asked = terms(question.replace(WHEN, ""));
  const shared = (event: DatedEvent): number =>
    asked.filter((term) => event.terms.includes(term)).length;
  const most = events.reduce((best, event) => Math.max(best, shared(event)), 0);
  const event = most * 2 > asked.length && events.findLast((one) => shared(one) === most);
  if (!event) return undefined;
  return `That ${event.date > today ? "is" : "was"} on ${describeDate(event.date, today)}.`;
}
