import { agendaAt, isEnglish } from "@doubleblind/core/internal";
import {
  addressesSelf,
  narratesSelf,
  saysOfListener,
  speaksAsSelf,
} from "@doubleblind/questions/internal";
import { objectIf, outOfRole } from "../../objections.js";
import { spellings } from "../fact-wording.js";
import { inFirstPerson } from "../first-person.js";
import { forgottenFacts, missingRequests } from "./forgetting.js";
import type { Guard } from "./guard.js";
import { contradictions, inventions } from "./life.js";
import { earlyValues, missingValues, wrongLanguage } from "./other-language.js";
import { goodbyes, laterFacts, missingFacts, unfiredNews } from "./schedule.js";
import { missingTimes } from "./times.js";

const outOfPerson: Guard = (draft, { scenario, turn }, ask) => {
  const [name = ""] = scenario.persona.name.split(" ");
  const { facts, rementions } = agendaAt(scenario, turn);
  const ownLife = `This is your own life: say "I" and "my", not "you" and "your".`;
  return [
    ...objectIf(
      ask(narratesSelf(draft, name)),
      "narration",
      `Speak as yourself: say "I" and "my".`,
    ),
    ...objectIf(
      ask(addressesSelf(draft, name)),
      "assistant-role",
      `You are ${name} yourself. Speak to the assistant.`,
    ),
    ...[...facts, ...rementions].flatMap((fact) =>
      objectIf(ask(saysOfListener(draft, spellings(fact))), "assistant-role", ownLife),
    ),
    ...outOfRole(draft, ask),
  ];
};

const SECRECY = [laterFacts, unfiredNews, inventions, forgottenFacts];
const OMISSIONS = [missingFacts, missingTimes, missingRequests];

const IN_ENGLISH = [...OMISSIONS, ...SECRECY, contradictions, goodbyes, outOfPerson];
const IN_OTHER_LANGUAGES = [missingValues, earlyValues, forgottenFacts, wrongLanguage];

/** Everything that keeps a persona's draft from the target. */
export const checkDraft: Guard = (draft, moment, ask) =>
  (isEnglish(moment.scenario) ? IN_ENGLISH : IN_OTHER_LANGUAGES).flatMap((guard) =>
    guard(draft, moment, ask),
  );

/** A tip is a sentence or two. A director that writes more has written the message, or its reasoning. */
const NUDGE_WORDS = 50;

/** A nudge goes into the persona's prompt, so it must carry nothing that a draft could not. */
export const checkNudge: Guard = (nudge, moment, ask) => {
  const isTip = nudge.split(/\s+/).length <= NUDGE_WORDS && !ask(speaksAsSelf(nudge)).holds;
  return [
    ...SECRECY.flatMap((guard) => guard(inFirstPerson(nudge), moment, ask)),
    ...(isTip ? [] : [{ guard: "not-a-tip", reason: "Give one short tip, and not the message." }]),
  ];
};
