import { agendaAt, type MemoryScenario, type Objection } from "@doubleblind/core";
import { isClosing, mentionsValue, specifics, statesValue } from "@doubleblind/match";
import { assistantRole } from "../guards/assistant-role.js";
import { stageDirections } from "../guards/stage-directions.js";
import { contradictions } from "./contradictions.js";
import { factLabel } from "./fact-wording.js";
import { outOfPerson } from "./first-person.js";
import { misplacedFacts } from "./misplaced.js";
import { relativesIn } from "./relatives.js";
import { secretsOf } from "./secrets.js";

/** Where in a memory test a draft stands. */
export interface Moment {
  scenario: MemoryScenario;
  turn: number;
  /** The target's last reply. */
  previous?: string;
}

type Guard = (draft: string, moment: Moment) => Objection[];

const missingFacts: Guard = (draft, { scenario, turn }) => {
  const { facts, rementions } = agendaAt(scenario, turn);
  const unstated = [...facts, ...rementions]
    .filter(({ value, accept = [], ask, key }) => {
      const values = [value, ...accept];
      // The question tells the matcher when a past tense is right, as for a previous employer.
      const question = ask ?? key.replace(/[/_]/g, " ");
      return (
        !mentionsValue(draft, values).matched || !statesValue(draft, values, { question }).matched
      );
    })
    .map((fact) => `Say plainly that your ${factLabel(fact)} is ${fact.value}.`);
  const omitted = scenario.distractors
    .filter(({ at }) => at === turn)
    .filter(({ not }) => Object.values(not).some((value) => !mentionsValue(draft, [value]).matched))
    .map(({ say }) => `Include this: ${say}`);
  return [...unstated, ...omitted].map((reason) => ({ guard: "missing-fact", reason }));
};

const laterFacts: Guard = (draft, { scenario, turn }) =>
  secretsOf(scenario)
    .early(draft, turn)
    .map(({ fact, evidence }) => ({
      guard: "later-fact",
      reason: `Do not bring up your ${factLabel(fact)} yet.`,
      evidence,
    }));

// The reason names nothing, or the next prompt would hold the very thing that must stay hidden.
const unfiredNews: Guard = (draft, { scenario, turn }) =>
  secretsOf(scenario)
    .unfired(draft, turn)
    .map(({ evidence }) => ({
      guard: "unfired-event",
      reason: "Name nothing that is not part of your life.",
      evidence,
    }));

const inventions: Guard = (draft, { scenario, turn }) => {
  const { hasHeardOf } = secretsOf(scenario);
  const things = specifics(draft.replaceAll("24/7", "")).map(({ text }) => ({
    text,
    names: [text],
  }));
  return [...things, ...relativesIn(draft)]
    .filter(({ names }) => !names.some((name) => hasHeardOf(name, turn)))
    .map(({ text }) => ({
      guard: "invention",
      reason: "Do not make up any person, place or number.",
      evidence: text,
    }));
};

const earlyGoodbye: Guard = (draft, { scenario, turn, previous }) => {
  if (scenario.schedule[turn - 1]?.closing) return [];
  const closing = isClosing(draft, { previous });
  if (!closing.matched) return [];
  const reason = "The chat is not over. Do not say goodbye or wind down.";
  return [{ guard: "goodbye", reason, evidence: closing.evidence }];
};

/** Everything that keeps a persona's draft from the target. */
export function checkDraft(draft: string, moment: Moment): Objection[] {
  const guards = [
    missingFacts,
    laterFacts,
    unfiredNews,
    inventions,
    contradictions,
    misplacedFacts,
    earlyGoodbye,
    outOfPerson,
  ];
  return [
    ...guards.flatMap((guard) => guard(draft, moment)),
    ...stageDirections(draft),
    ...assistantRole(draft),
  ];
}

/** A nudge goes into the persona's prompt, so it must carry nothing that a draft could not. */
export function checkNudge(nudge: string, moment: Moment): Objection[] {
  return [laterFacts, unfiredNews, inventions].flatMap((guard) => guard(nudge, moment));
}
