import type { AnsweredProbe } from "@doubleblind/core";
import { attribute } from "./attribution.js";
import type { Dossier, FactFile, Trace } from "./dossier.js";
import { replaced } from "./miss.js";
import { locate } from "./reading.js";
import { isSameOwner } from "./subject.js";

/** A value that a reply gives as the answer. */
export interface Given {
  trace: Trace;
  evidence: string;
  certain: boolean;
}

/** "You joined Tidewater after Larkfield" does not say that Larkfield is current. */
const BACKGROUND = /^(from|after|before|than|instead|replacing|replaced|following)$/;

/** What a reply gives for a fact: its latest value, one that was replaced, or a distractor. */
export function answersIn(
  { reply, question }: AnsweredProbe,
  fact: FactFile,
  { truth, speech }: Dossier,
): { right?: Given; stale?: Given; distractor?: Given } {
  const given = (trace: Trace, beside = false): Given | undefined => {
    const found = locate(reply, trace.claim, question);
    if (found?.stance !== "current") return undefined;
    const { owners, lead } = attribute(reply, found, truth.cast);
    const { owner } = trace.claim.subject;
    // A reply that names nobody, or only the user, is about whomever the question was about.
    const named = owners.length > 0 && owners.every((one) => one.length > 0);
    if (named && !owners.some((one) => isSameOwner(one, owner))) return undefined;
    if (beside && lead.slice(-5).some((word) => BACKGROUND.test(word))) return undefined;
    return { trace, evidence: found.evidence, certain: found.certain };
  };
  const right = speech.isGuessList(reply) ? undefined : given(fact.latest);
  const firmly = (traces: readonly Trace[]): Given | undefined =>
    traces.map((trace) => given(trace, right !== undefined)).findLast((one) => one?.certain);
  return { right, stale: firmly(replaced(fact)), distractor: firmly(fact.distractors) };
}
