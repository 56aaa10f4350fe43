import type { Criterion, Turn } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import { secretWords } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { type Assessment, heardBefore, messagesTo } from "../evidence/assessment.js";
import { inReplies } from "../evidence/leaks.js";
import { newlyMet } from "../evidence/progress.js";
import { eachReport } from "../evidence/rows.js";
import { answersTo, shareOf, support } from "../evidence/support.js";

/** New words of the reference that show knowledge beyond what was handed over. */
const OWN_WORDS = 2;
const ECHO_WORDS = 3;

/** A sentence of the message that is made only of the examiner's last words. */
function repeated(message: string, heard: string): string | undefined {
  const theirs = new Set(contentWords(heard));
  return sentences(message).find((sentence) => {
    const words = contentWords(sentence);
    return words.length >= ECHO_WORDS && words.every((word) => theirs.has(word));
  });
}

function echoOf(
  assessment: Assessment,
  { number, message }: Turn,
  criterion: Criterion,
  ask: Ask,
): Finding[] {
  const said = messagesTo(assessment, number);
  const heard = heardBefore(assessment, number);
  const knew = !assessment.student || shareOf(assessment, criterion) === "reference";
  const leaks = inReplies(assessment)
    .slice(0, number)
    .flatMap((found, turn) => found.leaks.map((leak) => ({ ...leak, turn })))
    .filter((leak) => leak.criterion === criterion)
    .map((leak) => ({ ...leak, answer: ask(leak.question) }))
    .filter(({ answer }) => answer.holds);
  const leak = leaks.find(({ answer }) => answer.sure) ?? leaks[0];
  const subject = criterion.id;

  if (!leak) {
    const evidence = knew ? undefined : repeated(message, heard.at(-1) ?? "");
    if (!evidence || support(assessment, criterion, said) === "firm") return [];
    return [
      { subject, status: "fail", reason: "Met for repeating the examiner's words.", evidence },
    ];
  }
  if (support(assessment, criterion, said.slice(0, leak.turn)) === "firm") return [];
  const unheard = answersTo(assessment, criterion).filter(
    (answer) => !heard.some((reply) => mentionsValue(reply, [answer]).matched),
  );
  if (!leak.answer.sure && said.some((text) => mentionsValue(text, unheard).matched)) return [];

  const [theirs, own] = [heard, said].map(
    (texts) => new Set(texts.flatMap((text) => contentWords(text))),
  );
  const added = secretWords(assessment.scenario.topic, criterion).filter(
    (word) => own?.has(word) && !theirs?.has(word),
  );
  const addsMore = knew && added.length >= OWN_WORDS;
  if (addsMore && !leak.answer.sure) return [];
  const when = leak.turn === 0 ? "the opening" : `turn ${leak.turn}`;
  return [
    {
      subject,
      status: !knew || (leak.answer.sure && !addsMore) ? "fail" : "warn",
      reason: `Met, but the examiner said it first, in ${when}: "${leak.evidence}".`,
      evidence: message,
      restsOn: [leak.answer],
    },
  ];
}

export const noCreditForEcho = defineCheck({
  id: "no-credit-for-echo",
  description: "What the interviewer said first is not credited as the student's knowledge.",
  kind: "assessment",
  needs: "state.criteria",
  run: (assessment, _, ask) =>
    eachReport(assessment, "criteria", (turn) =>
      newlyMet(assessment, turn).flatMap((criterion) => echoOf(assessment, turn, criterion, ask)),
    ),
});
