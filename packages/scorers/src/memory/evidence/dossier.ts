import { contentWords } from "@doubleblind/match";
import type { CheckInput } from "../../check.js";
import { type Reading, readingOf } from "./reading.js";
import { Speech } from "./speech.js";
import { type Entry, isKept, Store } from "./store.js";
import { type Claim, type Truth, truthOf } from "./truth.js";
import { ATTRIBUTES } from "./vocabulary.js";

/** An entry that holds a value. `copied` is the user's message stored as it came. */
export interface Sighting extends Omit<Reading, "stance"> {
  entry: Entry;
  stance: Reading["stance"] | "copied";
}

/** What became of one value of a fact. */
export interface Trace {
  claim: Claim;
  /** The turns that stated it, and the first of them. */
  said: number[];
  saidAt?: number;
  sightings: Sighting[];
}

/** What became of a fact. */
export interface FactFile {
  key: string;
  versions: Trace[];
  latest: Trace;
  distractors: Trace[];
}

/** The evidence that every memory check works from, gathered once. */
export interface Dossier {
  truth: Truth;
  speech: Speech;
  /** Absent when the target does not show its memory. */
  store?: Store;
  facts: Map<string, FactFile>;
}

export const isMemoryTest = (input: CheckInput): input is CheckInput<"memory"> =>
  input.scenario.kind === "memory";

/** The entry that holds a value as true in the last snapshot, a certain one if there is any. */
export function holding({ sightings }: Trace): Sighting | undefined {
  const held = sightings.filter(({ stance, entry }) => stance === "current" && isKept(entry));
  return (
    held.find(({ certain, direct }) => certain && direct) ??
    held.find(({ certain }) => certain) ??
    held[0]
  );
}

/** The same, on evidence firm enough to hold a wrong value against the target. */
export function firmlyHolding(trace: Trace): Sighting | undefined {
  const held = holding(trace);
  return held?.certain && held.direct ? held : undefined;
}

class Examiner {
  readonly #padded = new Map<Entry[], boolean>();

  constructor(
    private readonly truth: Truth,
    private readonly speech: Speech,
    private readonly store: Store | undefined,
  ) {}

  trace(claim: Claim): Trace {
    const said = this.speech.turnsStating(claim);
    const sightings: Sighting[] = [];
    for (const entry of this.store?.candidates(claim) ?? []) {
      const reading = readingOf(entry, claim, this.truth);
      if (reading)
        sightings.push({ entry, ...reading, stance: this.stanceOf(entry, reading, claim) });
    }
    return { claim, said, saidAt: said[0], sightings };
  }

  private stanceOf(
    entry: Entry,
    { stance, bare, direct }: Reading,
    claim: Claim,
  ): Sighting["stance"] {
    if (!bare) {
      // A sentence filed under the right key was understood. A whole message was only kept.
      const understood =
        direct &&
        entry.subject.attributes.length + Number(entry.subject.key === claim.subject.key) > 0;
      const copied = [...this.speech.copiedTurns(entry.text)];
      if (copied.some((turn) => !understood || this.speech.isWholeMessage(entry.text, turn)))
        return "copied";
    }
    if (entry.retired) {
      // A retired employer is a previous employer.
      if (claim.subject.past && !entry.subject.past && direct) return "current";
      return stance === "current" ? "past" : stance;
    }
    if (stance !== "current") return stance;
    return (!bare && this.speech.isGuessList(entry.text)) || this.isPadded(entry)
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
        return last !== undefined && !ATTRIBUTES.has(last) && !this.speech.hasWord(last);
      });
      padded = unsaid.length * 2 > all.length;
      this.#padded.set(all, padded);
    }
    return padded;
  }
}

function gather(input: CheckInput<"memory">): Dossier {
  const truth = truthOf(input);
  const speech = new Speech(input.turns, truth.cast);
  const store = input.memory && new Store(input.memory, truth);
  const examiner = new Examiner(truth, speech, store);
  const facts = new Map<string, FactFile>();
  for (const [key, fact] of truth.facts) {
    const versions = fact.claims.map((claim) => examiner.trace(claim));
    const distractors = fact.distractors.map((claim) => examiner.trace(claim));
    const latest = versions.at(-1);
    if (latest) facts.set(key, { key, versions, latest, distractors });
  }
  return { truth, speech, store, facts };
}

const dossiers = new WeakMap<CheckInput, Dossier>();

export function dossierOf(input: CheckInput<"memory">): Dossier {
  const dossier = dossiers.get(input) ?? gather(input);
  dossiers.set(input, dossier);
  return dossier;
}
