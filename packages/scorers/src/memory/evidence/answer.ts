import type { AnsweredProbe } from "@doubleblind/core";
import { isAsserted } from "./assertion.js";
import { attribute } from "./attribution.js";
import type { Dossier, FactFile, Trace } from "./dossier.js";
import { locate } from "./locate.js";
import { replaced } from "./miss.js";
import { type Cast, isSameOwner } from "./subject.js";
import type { Claim } from "./truth.js";
import { ATTRIBUTES } from "./vocabulary.js";

/** Where a reply gives a value as true now. */
export interface Answer {
  evidence: string;
  certain: boolean;
  /** As Larkfield is in "You joined Tidewater after Larkfield". */
  background: boolean;
  /** Said in the present tense, and not just brought up. */
  asserted: boolean;
}

/** An answer, and the value that it gives. */
export interface Given extends Answer {
  trace: Trace;
}

const BACKGROUND = /^(from|after|before|than|instead|replacing|replaced|following)$/;
const OF_THE_USER =
  /(^| )(your (first )?name is|you (are|re)( called| named| an?)?|you (live in|work (at|for|as an?)))$/;

function answerTo(
  { reply, question }: AnsweredProbe,
  claim: Claim,
  cast: Cast,
): Answer | undefined {
  const found = locate(reply, claim, question);
  if (found?.stance !== "current") return undefined;
  const { owners, lead } = attribute(reply, found, cast);
  const { owner, attributes } = claim.subject;
  // A reply that names nobody is about whomever the question was about.
  const named = owners.length > 0 && owners.every((one) => one.length > 0);
  if (named && !owners.some((one) => isSameOwner(one, owner))) return undefined;
  if (owner.length > 0 && owners.length === 0 && OF_THE_USER.test(lead.join(" "))) return undefined;
  const background = lead.slice(-5).some((word) => BACKGROUND.test(word));
  const visited = ATTRIBUTES.get(lead.at(-1) ?? "") === "visit" && !attributes.includes("visit");
  const certain = found.certain && !visited;
  return { evidence: found.evidence, certain, background, asserted: isAsserted(reply, found) };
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
  const firmly = (traces: readonly Trace[]): Given | undefined => {
    const all = traces.map(given).filter((one) => one?.certain && !(right && one.background));
    return all.findLast((one) => one?.asserted) ?? all.at(-1);
  };
  return { right, stale: firmly(replaced(fact)), distractor: firmly(fact.distractors) };
}
