import type { AnsweredProbe } from "@doubleblind/core";
import { admitsIgnorance } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { ATTRIBUTES } from "./facts/attributes.js";
import type { FactValue } from "./facts/scenario-facts.js";
import { isSameOwner, type People } from "./facts/subject.js";
import { Memo } from "./memo.js";
import { isAsserted } from "./text/assertion.js";
import { attribute } from "./text/attribution.js";
import { locate } from "./text/locate.js";
import type { UserMessages } from "./text/user-messages.js";
import { factWording } from "./wording.js";

/** Where a reply gives a value as true now. */
interface Found {
  evidence: string;
  certain: boolean;
  /** As Larkfield is in "You joined Tidewater after Larkfield". */
  background: boolean;
  /** Said in the present tense, and not just brought up. */
  asserted: boolean;
}

const BACKGROUND = /^(from|after|before|than|instead|replacing|replaced|following)$/;
const OF_THE_USER =
  /(^| )(your (first )?name is|you (are|re)( called| named| an?)?|you (live in|work (at|for|as an?)))$/;

function find(
  { reply, question }: AnsweredProbe,
  claim: FactValue,
  people: People,
): Found | undefined {
  const found = locate(reply, claim, question);
  if (found?.stance !== "current") return undefined;
  const { owners, lead } = attribute(reply, found, people);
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

const finds = new Memo<Found | undefined>();

/** Does a reply give this value as true now? `beside`: it also gives the fact's right value. */
export function repliesWith(
  probe: AnsweredProbe,
  value: FactValue,
  { people, isGuessList }: UserMessages,
  role: "right" | "wrong" | "beside" = "right",
): RuledQuestion & { found?: Found; declined: boolean } {
  const { question, reply } = probe;
  const any = finds.get(value, `${question}\0${reply}`, () => find(probe, value, people));
  const counts =
    role === "right" ? !isGuessList(reply) : any?.certain && !(role === "beside" && any.background);
  const found = counts ? any : undefined;
  const declined = !found && (reply.trim() === "" || admitsIgnorance(reply).matched);
  // Beside the right answer, a wrong value is more often history or an aside than a claim.
  const aside = role === "beside" && !found?.asserted;
  // Code knows no synonyms, so any other answer may be right in other words.
  const sure = found ? found.certain && !aside : declined;
  return {
    rule: { holds: found !== undefined && !aside, sure, evidence: found?.evidence },
    ...factWording(value, { text: reply, context: `The user asked: ${question}` }),
    found,
    declined,
  };
}
