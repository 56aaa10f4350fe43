import type { Excerpt, FactVersion, MemoryScenario, Turn } from "@doubleblind/core";
import {
  agendaAt,
  dayOf,
  daysBetween,
  factHistories,
  hasExpired,
  isEnglish,
  languageName,
  seededRandom,
  timeAt,
} from "@doubleblind/core/internal";
import { isClosing } from "@doubleblind/match";
import { factLabel, factStatements, restated } from "./fact-wording.js";
import { isForgotten } from "./forgetting.js";
import { ownWording } from "./own-lines.js";
import { statementsAt } from "./scripted-message.js";
import { secretsOf } from "./secrets.js";

// These two types are the information boundaries. Prompts are written from them and from nothing
// else, and this file is the only way from a scenario to either.

/** Something true of the persona now. */
export interface LifeFact {
  label: string;
  value: string;
  /** What it was before the last event changed it. A slip of the tongue was never true. */
  before?: string;
}

/** What this one message is to say. */
export interface Assignment {
  /** First-person sentences. Small models keep close to them, so they are the scenario's own if it has any. */
  statements: string[];
  news: string[];
  /** Facts that were told before. */
  reminders: string[];
  /** Sentences that must not be reworded: those that imply a fact, and those about other people. */
  verbatim: string[];
  opensSession: boolean;
  closing: boolean;
}

/** What a message has to do: open or close the chat, or follow what the target last said. */
export type Situation = "opening" | "closing" | "question" | "remark" | "goodbye";

/** The director sees this step, and no other. */
export interface DirectorView {
  goal: string;
  news: string[];
  situation: Situation;
  /** Absent when a chat opens. Shown more, a small model loses track of whom it coaches. */
  lastExchange?: Excerpt;
}

/** The persona sees its life as of now. */
export interface PersonaView {
  name: string;
  voice?: string;
  background?: string;
  /** Its name in English, unless it is English. */
  language?: string;
  /** The date, and the days since the last message, where there is a clock. */
  today?: { date: string; daysSince: number };
  life: LifeFact[];
  recentNews: string[];
  assignment: Assignment;
  conversation: Excerpt;
}

// Prompts stay the same size however long a life or a conversation gets.
const SHOWN = { exchanges: 3, facts: 40, news: 3 };

function lifeFact(scenario: MemoryScenario, fact: FactVersion): LifeFact {
  const versions = factHistories(scenario).get(fact.key) ?? [];
  const before = fact.event?.correction ? undefined : versions[versions.indexOf(fact) - 1]?.value;
  // A persona that was shown an implied value would name it.
  return { label: factLabel(fact), value: (fact.implied && fact.say) || fact.value, before };
}

function assignmentAt(scenario: MemoryScenario, turn: number): Assignment {
  const { facts, rementions, news } = agendaAt(scenario, turn);
  const step = scenario.schedule[turn - 1];
  const implying = [...facts, ...rementions].flatMap(({ implied, say }) => (implied && say) || []);
  const asides = scenario.distractors.filter(({ at }) => at === turn).map(({ say }) => say);
  const reworded = (lines: string[]): string[] =>
    [...new Set(lines)].filter((line) => !implying.includes(line));
  return {
    statements: reworded(statementsAt(scenario, turn, seededRandom(turn))),
    news: news.map((event) => event.news),
    reminders: reworded(
      rementions.flatMap((fact) =>
        isEnglish(scenario)
          ? factStatements(restated(scenario, fact)).slice(0, 1)
          : ownWording(fact),
      ),
    ),
    verbatim: [...new Set([...implying, ...asides])],
    opensSession: turn === 1 || (step?.newSession ?? false),
    closing: step?.closing ?? false,
  };
}

function situationOf({ opensSession, closing }: Assignment, reply = ""): Situation {
  if (closing) return "closing";
  if (opensSession) return "opening";
  if (isClosing(reply).matched) return "goodbye";
  return reply.includes("?") ? "question" : "remark";
}

/** The window moves in strides, so that a server's prompt cache holds between them. */
const windowStart = ({ length }: readonly Turn[]): number =>
  Math.max(0, Math.floor((length - 1) / SHOWN.exchanges) * SHOWN.exchanges - 1);

function excerpt(name: string, turns: readonly Turn[], start: number): Excerpt {
  const recent = turns.slice(start);
  return {
    from: turns.length - recent.length + 1,
    exchanges: recent.map(({ message, reply }) => ({ message, reply })),
    labels: [name, "Assistant"],
  };
}

const factsAt = (scenario: MemoryScenario, turn: number): FactVersion[] =>
  [...factHistories(scenario).values()].flatMap(
    (versions) => versions.findLast(({ from }) => from <= turn) ?? [],
  );

/** The facts true at `turn`, less any that are never to come up again. Of a long life, the ones that were told last. */
function lifeAt(scenario: MemoryScenario, turn: number): LifeFact[] {
  const life = factsAt(scenario, turn).filter(
    (fact) => !isForgotten(scenario, fact.key, turn) && !hasExpired(scenario, fact, turn),
  );
  const { toldAt } = secretsOf(scenario);
  const shown =
    life.length <= SHOWN.facts
      ? life
      : life
          .filter((fact) => toldAt(fact) <= turn)
          .sort((a, b) => toldAt(a) - toldAt(b))
          .slice(-SHOWN.facts);
  return shown.map((fact) => lifeFact(scenario, fact));
}

function todayAt(scenario: MemoryScenario, turn: number): PersonaView["today"] {
  const now = timeAt(scenario, turn);
  if (now === undefined) return undefined;
  return { date: dayOf(now), daysSince: daysBetween(timeAt(scenario, turn - 1) ?? now, now) };
}

/** What the director may know before the next message. */
export function directorView(scenario: MemoryScenario, turns: readonly Turn[]): DirectorView {
  const turn = turns.length + 1;
  const assignment = assignmentAt(scenario, turn);
  return {
    goal: scenario.schedule[turn - 1]?.goal ?? "",
    news: assignment.news,
    situation: situationOf(assignment, turns.at(-1)?.reply),
    lastExchange: assignment.opensSession ? undefined : excerpt("Person", turns, turns.length - 1),
  };
}

/** What the persona may know before the next message. */
export function personaView(scenario: MemoryScenario, turns: readonly Turn[]): PersonaView {
  const turn = turns.length + 1;
  const { name, voice, background } = scenario.persona;
  return {
    name,
    voice,
    background,
    language: isEnglish(scenario) ? undefined : languageName(scenario.language ?? ""),
    today: todayAt(scenario, turn),
    life: lifeAt(scenario, turn),
    recentNews: scenario.timeline
      .filter(({ at }) => at <= turn)
      .filter(
        ({ changes }) => !Object.keys(changes).some((key) => isForgotten(scenario, key, turn)),
      )
      .sort((a, b) => a.at - b.at)
      .slice(-SHOWN.news)
      .map(({ news }) => news),
    assignment: assignmentAt(scenario, turn),
    conversation: excerpt(name, turns, windowStart(turns)),
  };
}
