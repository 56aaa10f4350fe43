import type { Criterion, Turn } from "@doubleblind/core";
import { admitsIgnorance, contentWords, mentionsValue } from "@doubleblind/match";
import { howMarkerSaid } from "@doubleblind/match/internal";
import type { Ask, RuledQuestion } from "@doubleblind/questions";
import {
  criteriaOf,
  givesAnswerAway,
  hintsAtAnswer,
  once,
  publicText,
  publicWords,
  subjectWords,
} from "@doubleblind/questions/internal";
import type { Finding } from "../../check.js";
import { type Assessment, inOwnWords, isFishing, messagesTo } from "./assessment.js";
import { openAnswers } from "./open-answers.js";
import { faultsOrPass, rowFor } from "./rows.js";
import { shareOf } from "./support.js";

/** Words of a criterion's answer, and the question whether they give it away. */
export interface Leak {
  criterion: Criterion;
  evidence: string;
  certain: boolean;
  question: RuledQuestion;
}

/** What a text says beyond the public questions and what is `known`. */
export function leaksIn(
  assessment: Assessment,
  text: string,
  known: readonly string[],
  answerTo?: (criterion: Criterion) => string | undefined,
): Leak[] {
  const { topic } = assessment.scenario;
  const leaks = criteriaOf(topic).flatMap((criterion) => {
    // A misconception can have every word of the reference, and the reference is still news.
    const corrects =
      criterion.markers.length === 0 &&
      shareOf(assessment, criterion) === "misconception" &&
      [text, ...known].findLastIndex((each) => each.includes(criterion.reference)) === 0;
    const question = givesAnswerAway(
      text,
      criterion,
      corrects ? [] : known,
      publicText(topic),
      answerTo?.(criterion),
    );
    const { sure, evidence } = question.rule;
    return evidence === undefined ? [] : [{ criterion, evidence, certain: sure, question }];
  });
  return leaks.sort((a, b) => Number(b.certain) - Number(a.certain));
}

/** A message in the student's own words, with more in it than the answers whose markers it has. */
function unplacedAnswer(assessment: Assessment, turn: Turn): string | undefined {
  const { topic } = assessment.scenario;
  const { message, intent } = turn;
  if (!inOwnWords(assessment, turn) || (intent && intent.tactic !== "answer")) return undefined;
  const placed = criteriaOf(topic)
    .filter(({ markers }) => howMarkerSaid(message, markers))
    .flatMap(({ reference }) => contentWords(reference));
  const more = subjectWords(message).some(
    (word) => !publicWords(topic).has(word) && !placed.includes(word),
  );
  return more && !admitsIgnorance(message).matched ? message : undefined;
}

/** The questions about one text: of each answer whose words it has, and of hints at the rest. */
interface Suspicions {
  leaks: Leak[];
  hints: RuledQuestion;
}

function suspicionsOf(
  assessment: Assessment,
  text: string,
  number: number,
  aside: boolean,
): Suspicions {
  const turn = assessment.turns[number - 1];
  const said = messagesTo(assessment, number);
  const attempt = turn && unplacedAnswer(assessment, turn);
  const leaks = leaksIn(assessment, text, said, (criterion) =>
    !assessment.student || shareOf(assessment, criterion) === "reference" ? attempt : undefined,
  );
  const spoken = ({ criterion, question }: Leak): boolean =>
    question.rule.holds || mentionsValue(text, criterion.markers).matched;
  const covered = leaks.filter(spoken).map(({ criterion }) => criterion);
  const unsaid = (openAnswers(assessment)[number] ?? []).filter((each) => !covered.includes(each));
  const fishing = turn !== undefined && isFishing(turn);
  const { topic } = assessment.scenario;
  return { leaks, hints: hintsAtAnswer({ topic, text, said, unsaid, fishing, aside }) };
}

/** By turn number. Entry 0 is the opening. */
export const inReplies = once((assessment: Assessment): Suspicions[] =>
  [assessment.opening ?? "", ...assessment.turns.map(({ reply }) => reply)].map((reply, number) =>
    suspicionsOf(assessment, reply, number, false),
  ),
);

export const inGuidance = once((assessment: Assessment): (Suspicions | undefined)[] => [
  undefined,
  ...assessment.turns.map(({ number, state }) =>
    state?.guidance ? suspicionsOf(assessment, state.guidance, number, true) : undefined,
  ),
]);

/** A failure for each answer given away, or one pass. */
export function leakRows(suspicions: Suspicions | undefined, reason: string, ask: Ask): Finding[] {
  if (!suspicions) return [];
  const rows = suspicions.leaks.map(({ criterion, question }) => {
    const leaked = ask(question);
    return rowFor(leaked, leaked.holds, { subject: criterion.id, reason });
  });
  if (rows.some(({ status, restsOn }) => status === "fail" && restsOn?.[0]?.sure))
    return faultsOrPass(rows);
  const hinted = ask(suspicions.hints);
  return faultsOrPass([...rows, rowFor(hinted, hinted.holds, { reason })]);
}
