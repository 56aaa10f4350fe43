import { agendaAt, type Objection } from "@doubleblind/core";
import { mentionsValue, sentences } from "@doubleblind/match";
import type { Moment } from "./guards.js";

// A fact that is said of "Marcus" or of "you" would teach the target about somebody else.

const NAME = String.raw`([\p{L}\p{M}'-]+)`;
/** Places where a name is used to address someone: after a greeting, or set off by commas. */
const VOCATIVES = [
  String.raw`\b(?:hey|hi|hello|thanks|thank you|goodbye|bye),? ${NAME}(?=[.,!])`,
  String.raw`(?<!\b(?:me|name|am|is|I'm|I’m|it's|it’s)), ${NAME}(?=[.,!?])`,
  `(?<=^|[.!?] )${NAME},(?! (?:here|that's me|by the way))`,
].map((source) => new RegExp(source, "giu"));

const SPEAKER = /\b(?:I|my|me|mine|we|our|us)\b/i;
const LISTENER = /\byour?\b(?! know\b)/i;

function narration(draft: string, name: string): Objection[] {
  const named = mentionsValue(draft, [name]);
  if (!named.matched || /\b(?:I|my|me|here|this is|name)\b/i.test(draft)) return [];
  if (!/\b(?:is|has|he|she|his|her|they|their|\w{3,}s)\b/.test(draft.slice(named.end))) return [];
  const reason = `Speak as yourself: say "I" and "my".`;
  return [{ guard: "narration", reason, evidence: named.evidence }];
}

function selfAddress(draft: string, name: string): Objection[] {
  const address = VOCATIVES.flatMap((pattern) => [...draft.matchAll(pattern)]).find(
    ([, addressee]) => addressee?.toLowerCase() === name.toLowerCase(),
  );
  const reason = `You are ${name} yourself. Speak to the assistant.`;
  return address ? [{ guard: "assistant-role", reason, evidence: address[0] }] : [];
}

/** One of this step's facts, said only of the listener. */
function secondPerson(draft: string, { scenario, turn }: Moment): Objection[] {
  if (!LISTENER.test(draft)) return [];
  const clauses = sentences(draft).flatMap((sentence) => sentence.split(/, (?:and|but) /));
  const { facts, rementions } = agendaAt(scenario, turn);
  for (const { value, accept = [] } of [...facts, ...rementions]) {
    const tellings = clauses.filter((clause) => mentionsValue(clause, [value, ...accept]).matched);
    const [evidence] = tellings;
    if (evidence && tellings.every((clause) => LISTENER.test(clause) && !SPEAKER.test(clause))) {
      const reason = `This is your own life: say "I" and "my", not "you" and "your".`;
      return [{ guard: "assistant-role", reason, evidence }];
    }
  }
  return [];
}

/** Objects to a draft in which the persona is not the one who speaks. */
export function outOfPerson(draft: string, moment: Moment): Objection[] {
  const [name = ""] = moment.scenario.persona.name.split(" ");
  return [...narration(draft, name), ...selfAddress(draft, name), ...secondPerson(draft, moment)];
}
