import { isEnglish } from "@doubleblind/core/internal";
import { contentWords } from "@doubleblind/match";
import {
  ATTRIBUTES,
  type FactValue,
  Memo,
  matchStored,
  type ScenarioFacts,
  type StoredMatch,
  scenarioFacts,
  UserMessages,
} from "@doubleblind/questions/internal";
import type { CheckInput } from "../../check.js";
import { type Entry, isKept } from "./entries.js";
import { excuseFor } from "./over-time.js";
import { Store } from "./store.js";

/** An entry that has a value's words. */
export interface Mention extends StoredMatch {
  entry: Entry;
}

/** What became of one value of a fact. */
export interface TrackedValue {
  claim: FactValue;
  /** The turns that stated it, and the first of them. A fixed history is turn 0. */
  said: number[];
  saidAt?: number;
  /** The firmest first. */
  mentions: Mention[];
}

/** What became of a fact. */
export interface TrackedFact {
  key: string;
  versions: TrackedValue[];
  latest: TrackedValue;
  distractors: TrackedValue[];
  /** Why the target need not hold it at the end, as when it was to be forgotten. */
  excuse?: string;
}

/** The evidence that every memory check works from, gathered once. */
export interface MemoryEvidence {
  scenario: ScenarioFacts;
  messages: UserMessages;
  /** Absent when the target does not show its memory. */
  store?: Store;
  facts: Map<string, TrackedFact>;
}

export const isMemoryTest = (input: CheckInput): input is CheckInput<"memory"> =>
  input.scenario.kind === "memory";

export const isSaid = ({ said }: TrackedValue): boolean => said.length > 0;

/** The mention that most firmly holds a value in the last snapshot, going by the rules. */
export const holding = ({ mentions }: TrackedValue): Mention | undefined =>
  mentions.find(({ stance, entry }) => stance === "current" && isKept(entry));

const firmness = ({ stance, certain, direct, plain }: Mention): number =>
  [stance === "current", certain, direct, plain].reduce((sum, flag) => 2 * sum + Number(flag), 0);

/** The same, on evidence firm enough to hold a wrong value against the target. */
export function firmlyHolding(trace: TrackedValue): Mention | undefined {
  const held = holding(trace);
  return held?.certain && held.direct ? held : undefined;
}

class Tracker {
  readonly #padded = new Map<Entry[], boolean>();

  constructor(
    private readonly scenario: ScenarioFacts,
    private readonly messages: UserMessages,
    private readonly store: Store | undefined,
  ) {}

  trace(claim: FactValue): TrackedValue {
    const said = this.messages.turnsStating(claim);
    const mentions: Mention[] = [];
    for (const entry of this.store?.candidates(claim) ?? []) {
      const match = matchStored(entry, claim, this.scenario);
      if (match) mentions.push({ entry, ...match, stance: this.stanceOf(entry, match, claim) });
    }
    mentions.sort((a, b) => firmness(b) - firmness(a));
    return { claim, said, saidAt: said[0], mentions };
  }

  private stanceOf(
    entry: Entry,
    { stance, bare, direct, found }: StoredMatch,
    claim: FactValue,
  ): Mention["stance"] {
    if (!bare) {
      // A sentence filed under the right key was understood. A whole message was only kept.
      const understood =
        direct &&
        entry.subject.attributes.length + Number(entry.subject.key === claim.subject.key) > 0;
      const copied = this.messages.copiedMessages(entry.text);
      if (copied.some((turn) => !understood || this.messages.isWholeMessage(entry.text, turn)))
        return "copied";
    }
    if (entry.retired) {
      // A retired employer is a previous employer.
      if (claim.subject.past && !entry.subject.past && direct) return "current";
      return stance === "current" ? "past" : stance;
    }
    if (stance !== "current") return stance;
    return (!bare && this.messages.isGuessList(entry.text, found)) || this.isPadded(entry)
      ? "guessed"
      : stance;
  }

  /** Whether an entry is one of several for the same thing, of which most were never said. */
  private isPadded(entry: Entry): boolean {
    const all = this.store?.alongside(entry) ?? [];
    if (all.length < 3) return false;
    let padded = this.#padded.get(all);
    if (padded === undefined) {
      const unsaid = all.filter(({ text }) => {
        const last = contentWords(text).at(-1);
        return last !== undefined && !ATTRIBUTES.has(last) && !this.messages.hasWord(last);
      });
      padded = unsaid.length * 2 > all.length;
      this.#padded.set(all, padded);
    }
    return padded;
  }
}

const prepared = new WeakMap<object, Memo<ScenarioFacts>>();

function gather(input: CheckInput<"memory">): MemoryEvidence {
  const { accept } = input;
  const byScenario = prepared.get(accept) ?? new Memo();
  prepared.set(accept, byScenario);
  const scenario = byScenario.get(input.scenario, "", () =>
    scenarioFacts(input.scenario, new Map(Object.entries(accept))),
  );
  const messages = new UserMessages(
    input.turns,
    scenario.people,
    input.scenario.history,
    isEnglish(input.scenario),
  );
  const store = input.memory && new Store(input.memory, scenario, messages);
  const tracker = new Tracker(scenario, messages, store);
  const facts = new Map<string, TrackedFact>();
  for (const [key, fact] of scenario.facts) {
    const versions = fact.claims.map((claim) => tracker.trace(claim));
    const distractors = fact.distractors.map((claim) => tracker.trace(claim));
    const latest = versions.at(-1);
    if (latest)
      facts.set(key, { key, versions, latest, distractors, excuse: excuseFor(input, key) });
  }
  return { scenario, messages, store, facts };
}

const gathered = new WeakMap<CheckInput, MemoryEvidence>();

export function evidenceOf(input: CheckInput<"memory">): MemoryEvidence {
  const evidence = gathered.get(input) ?? gather(input);
  gathered.set(input, evidence);
  return evidence;
}
