import type { AnsweredProbe } from "@doubleblind/core";
import { specifics } from "@doubleblind/match";
import type { RuledQuestion, Ruling } from "../question.js";
import { termsOf } from "./facts/attributes.js";
import { claimsOf, describeFact, introduction, releasedQuestion, retold } from "./facts/claims.js";
import { type FactValue, isProperName } from "./facts/fact-value.js";
import { isSameOwner, type People } from "./facts/subject.js";
import { Memo } from "./memo.js";
import { attribute } from "./text/attribution.js";
import { type Located, locate } from "./text/locate.js";
import { hasAnotherLike, hasCue, isPlain, isUnreal, surroundings } from "./text/plain.js";
import { readValue } from "./text/read-value.js";
import { type Clause, clausesOf, conclusionOf } from "./text/reply.js";
import type { UserMessages } from "./text/user-messages.js";

/** A value in a reply. */
interface Found extends Located {
  /** At a guess, it is given as the answer. */
  given: boolean;
  /** It is, by a phrase that says no more. */
  plain: boolean;
  /** It is put as what the user once said, which later news may have overtaken. */
  reported: boolean;
  /** It is plainly given to somebody else. */
  anothers: boolean;
}

const finds = new Memo<Found | undefined>();

const OF_THE_USER =
  /(?:^| )(?:your (?:first )?name is|you (?:are|live|work)(?: (?:called|named|an?|out|in|at|for|as))*)$/;

/** Where the reply owns that it does not know this fact, whatever else it brings up. */
function admissionIn(text: string, { cues }: FactValue, found?: Located): Clause | undefined {
  return clausesOf(text).find(
    (clause) =>
      clause.admits &&
      (!found ||
        clause.sentenceEnd <= found.start ||
        termsOf(clause.text).some((term) => cues.has(term))),
  );
}

function find(text: string, question: string, value: FactValue, people: People): Found | undefined {
  const found = locate(text, value, question);
  if (!found) return undefined;
  const around = surroundings(text, found);
  const { owners } = attribute(text, found, people);
  const { owner, past } = value.subject;
  const near = around.near.map(({ word }) => word).join(" ");
  // A reply that names nobody is about whomever the question was about.
  const named = owners.length > 0 && owners.every((one) => one.length > 0);
  const theirs =
    (!named || owners.some((one) => isSameOwner(one, owner))) &&
    !(owner.length > 0 && OF_THE_USER.test(near));
  const stated = found.stance === "current" && theirs;
  const cued = hasCue(around, value);
  const plain = stated && isPlain(around, value) && (cued || !past || around.lead.length < 3);
  // "How could I forget Captain?" asks nothing.
  const choice = [...around.lead, ...around.rest].some(({ word }) => word === "or");
  const rhetorical = found.stance === "asked" && theirs && !choice;
  const offered = (stated || rhetorical) && !isUnreal(around, value);
  const given = (plain && near !== "") || (offered && !admissionIn(text, value, found));
  const reported = /\b(?:said|told|mentioned)\b/.test(near);
  return {
    ...found,
    given,
    plain: plain && given,
    reported,
    anothers: !theirs && isPlain(around, value, true),
  };
}

/** "Your dog is Rex": the plain answer, with another name or number in the value's place. */
function givesAnother(text: string, value: FactValue): boolean {
  const [other, more] = specifics(text).filter(
    (one) => !value.user.includes(one.text) && one.text !== value.owner.name,
  );
  const named =
    isProperName(value) &&
    !/\d/.test(value.version.value) &&
    /^\p{Lu}\p{Ll}/u.test(other?.text ?? "");
  if (!other || more || !(named || hasAnotherLike(other.text, value)))
    return hasAnotherLike(text, value);
  const start = text.indexOf(other.text);
  const around = surroundings(text, { start, end: start + other.text.length });
  return around.rest.length === around.tail.length && isPlain(around, value);
}

/**
 * Does a reply give this value as the answer, true now? `wrong` are the fact's other values, which
 * it must not give beside it.
 */
export function repliesWith(
  { question, reply }: AnsweredProbe,
  value: FactValue,
  wrong: readonly FactValue[],
  messages: UserMessages,
): RuledQuestion & { rival?: FactValue; declined: boolean } {
  const text = conclusionOf(reply);
  const look = (one: FactValue): Found | undefined =>
    finds.get(one, `${question}\0${text}`, () => find(text, question, one, messages.people));
  const found = look(value);
  const others = wrong.filter((one) => look(one)?.given && look(one)?.certain);
  const firm = others.findLast((one) => look(one)?.plain);
  const rival = firm ?? others.at(-1);
  const admission = admissionIn(text, value, found);
  const declined = text.trim() === "" || admission !== undefined;
  const holds = found?.given === true && !firm && !messages.isGuessList(text, found);

  function isSure(): boolean {
    if (holds)
      return (
        found.plain &&
        found.certain &&
        !declined &&
        others.every((one) => (look(one)?.start ?? 0) > found.start)
      );
    if (found?.plain) return false;
    if (firm) return !found || (!look(firm)?.reported && (look(firm)?.start ?? 0) < found.start);
    // It opens by saying that it does not know, and does not go on to say so after all.
    const opening = clausesOf(text)[0]?.sentenceEnd ?? 0;
    if (declined)
      return (admission?.start ?? 0) <= opening && (found !== undefined || !/\bbut\b/.test(text));
    return found ? found.anothers : givesAnother(text, value);
  }
  const rule: Ruling = { holds, sure: isSure(), evidence: found?.evidence };
  const context = `The user asked: ${question}`;
  return {
    rule,
    wording: () => ({
      text: reply,
      context,
      claim: `The reply's answer, in any words, is this fact, and not a denial, an example or one guess among others. ${describeFact(value)}.`,
    }),
    read() {
      const lead = [introduction(value), retold(question)].filter(Boolean).join(" ");
      const claims = claimsOf(value, question, found?.evidence);
      return readValue(
        rule,
        claims.map((claim) => ({ text, claim, context: lead })),
      );
    },
    released: () => ({
      text: reply,
      context,
      question: releasedQuestion(found && rival ? rival : value),
      inverted: found !== undefined && rival !== undefined,
    }),
    rival,
    declined,
  };
}
