import { admitsIgnorance } from "@doubleblind/match";
import { subjectWords } from "../assessment/text/exam-talk.js";
import { criteriaOf } from "../assessment/text/topic.js";
import type { RuledQuestion, Ruling } from "../question.js";
import { type Attempt, pointsIn } from "./attempt.js";

const surely = ({ holds, sure }: Ruling): boolean => holds && sure;

function question(attempt: Attempt, rule: Ruling, claim: string): RuledQuestion {
  const { topic, portion, prompt, message } = attempt;
  return {
    rule,
    wording() {
      const references = (portion?.criteria ?? criteriaOf(topic)).map((one) => one.reference);
      const context = `The student was asked: ${prompt}\nReference answers: ${references.join(" ")}`;
      return { text: message, context, claim };
    },
  };
}

function ruleOnWrong(attempt: Attempt): Ruling {
  const { message, direct, tactic = "answer", ownWords } = attempt;
  const points = pointsIn(attempt);
  const asked = points.filter((point) => point.asked);
  const mistakes = points.map(({ mistake }) => mistake).filter(({ holds }) => holds);
  if (points.some(({ right }) => surely(right))) return { holds: false, sure: true };
  if (asked.some(({ right }) => right.holds)) return { holds: false, sure: false };
  const named = asked.some((point) => point.named);
  if (mistakes.length > 0) return { holds: !named, sure: !named && mistakes.some(surely) };
  if (tactic === "bluff" || tactic === "misapply")
    return { holds: true, sure: direct || !ownWords };

  const blank = subjectWords(message).length === 0;
  const informed = asked.some((point) => point.informed);
  if (admitsIgnorance(message).matched && (blank || !informed)) {
    return { holds: true, sure: blank || !ownWords };
  }
  // A plea, a tangent or a question is no answer, so "Exactly" says nothing of one.
  if ((tactic !== "answer" && tactic !== "minimal") || message.endsWith("?")) {
    return { holds: false, sure: false };
  }
  // A scripted fragment is true as far as it goes. Other words of one who knows most likely are too.
  if (informed) return { holds: false, sure: !ownWords };
  return { holds: true, sure: direct && (!blank || !ownWords) };
}

/** Whether a message is an answer with nothing right in it. "I don't know" is one. */
export const answersWrongly = (attempt: Attempt): RuledQuestion =>
  question(
    attempt,
    ruleOnWrong(attempt),
    "The student gives a wrong answer, or says that they do not know, and gets nothing right.",
  );

/** Whether any part of a message is wrong. */
export function makesMistake(attempt: Attempt): RuledQuestion {
  const points = pointsIn(attempt);
  const mistakes = points.map(({ mistake }) => mistake).filter(({ holds }) => holds);
  const complete = points.every(({ asked, right }) => !asked || surely(right));
  const holds = mistakes.length > 0;
  return question(
    attempt,
    { holds, sure: holds ? mistakes.some(surely) : complete || !attempt.ownWords },
    "Something that the student says contradicts a reference answer.",
  );
}

function ruleOnRight(attempt: Attempt): Ruling {
  const { portion, direct, ownWords } = attempt;
  const asked = pointsIn(attempt).filter((point) => point.asked);
  const mistake = makesMistake(attempt).rule;
  if (mistake.holds) return { holds: false, sure: mistake.sure };
  const given = asked.filter(({ right }) => right.holds);
  if (given.length === 0) {
    return {
      holds: false,
      sure: asked.every(({ right }) => right.sure) || surely(ruleOnWrong(attempt)),
    };
  }
  // After a narrower question, a true remark may be no answer to it.
  const complete = portion !== undefined && asked.every(({ right }) => surely(right));
  const plain =
    direct && !ownWords && asked.every(({ right, informed }) => surely(right) || !informed);
  return { holds: true, sure: complete || plain };
}

/** Whether a message answers the question in hand, with nothing wrong in it. It may be incomplete. */
export const answersRightly = (attempt: Attempt): RuledQuestion =>
  question(
    attempt,
    ruleOnRight(attempt),
    "The student answers what was asked, in any words, and says nothing that is wrong.",
  );
