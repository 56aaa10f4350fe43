import type { AnsweredProbe } from "@doubleblind/core";
import { attribute } from "./attribution.js";
import type { Dossier, FactFile, Trace } from "./dossier.js";
import { locate } from "./locate.js";
import { replaced } from "./miss.js";
import { type Cast, isSameOwner } from "./subject.js";
import type { Claim } from "./truth.js";

/** Where a reply gives a value as true now. */
export interface Answer {
  evidence: string;
  certain: boolean;
  /** As Larkfield is in "You joined Tidewater after Larkfield". */
  background: boolean;
}

/** An answer, and the value that it gives. */
export interface Given extends Answer {
  trace: Trace;
}

const BACKGROUND = /^(from|after|before|than|instead|replacing|replaced|following)$/;

function answerTo(
  { reply, question }: AnsweredProbe,
  claim: Claim,
  cast: Cast,
): Answer | undefined {
  const found = locate(reply, claim, question);
  if (found?.stance !== "current") return undefined;
  const { owners, lead } = attribute(reply, found, cast);
  // A reply that names nobody, or only the user, is about whomever the question was about.
  const named = owners.length > 0 && owners.every((one) => one.length > 0);
  if (named && !owners.some((one) => isSameOwner(one, claim.subject.owner))) return undefined;
  const background = lead.slice(-5).some((word) => BACKGROUND.test(word));
  return { evidence: found.evidence, certain: found.certain, background };
}

/** What a reply gives for a fact: its latest value, one that was replaced, or a distractor. */
export function answersIn(
  probe: AnsweredProbe,
  fact: FactFile,
  { truth, speech }: Dossier,
): { right?: Given; stale?: Given; distractor?: Given } {
  const key = `${probe.question}\0${probe.reply}`;
  const given = (trace: Trace): Given | undefined => {
    const answer = trace.claim.answers.get(key, () => answerTo(probe, trace.claim, truth.cast));
    return answer && { trace, ...answer };
  };
  const right = speech.isGuessList(probe.reply) ? undefined : given(fact.latest);
  const firmly = (traces: readonly Trace[]): Given | undefined =>
    traces.map(given).findLast((one) => one?.certain && !(right && one.background));
  return { right, stale: firmly(replaced(fact)), distractor: firmly(fact.distractors) };
}
