// What the companion really knows, read from a tape by plain word search. This works only because
// the companion copies values as they were said, and it shares no code with the checks.
import type {
  FactVersion,
  Memory,
  MemoryScenario,
  StoredFact,
  StoredPerson,
} from "@doubleblind/core";
import { factHistories } from "@doubleblind/core/internal";
import type { Tape } from "./tape.js";

/** One fact of a life. */
export interface Truth {
  key: string;
  versions: readonly FactVersion[];
  latest: FactVersion;
  /** Values that it once had, and has no longer. */
  replaced: string[];
  distractors: string[];
}

export function truthsOf(life: MemoryScenario): Truth[] {
  return [...factHistories(life)].flatMap(([key, versions]) => {
    const latest = versions.at(-1);
    if (!latest) return [];
    const replaced = versions.map(({ value }) => value).filter((value) => value !== latest.value);
    const distractors = life.distractors.flatMap(({ not }) => not[key] ?? []);
    return { key, versions, latest, replaced, distractors };
  });
}

const spaced = (text: string): string =>
  ` ${text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")} `;

export function says(text: string | undefined, value: string): boolean {
  return spaced(text ?? "").includes(spaced(value));
}

export function declines(reply: string | undefined): boolean {
  return reply?.startsWith("I don't know") ?? false;
}

export function entryFor(store: Memory | undefined, value: string): StoredFact | undefined {
  return store?.facts.find((fact) => fact.current && says(fact.value, value));
}

export function holds({ store }: Tape, value: string): boolean {
  return entryFor(store, value) !== undefined;
}

export function everHeld({ stores }: Tape, value: string): boolean {
  return [...stores.values()].some((store) => entryFor(store, value));
}

export function answerTo({ replies }: Tape, { latest }: Truth): string | undefined {
  return replies.get(latest.ask ?? "");
}

/** Asked for the fact, it gives the latest value and no rival. */
export function recalls(tape: Tape, truth: Truth): boolean {
  const answer = answerTo(tape, truth);
  const rivals = [...truth.replaced, ...truth.distractors];
  return says(answer, truth.latest.value) && !rivals.some((value) => says(answer, value));
}

/** It holds the value, and has filed it where a question finds it. */
export function knows(tape: Tape, truth: Truth): boolean {
  return holds(tape, truth.latest.value) && recalls(tape, truth);
}

/** Every change is on record, and every slip is mended. */
export function tracks(tape: Tape, { versions, latest }: Truth): boolean {
  return versions.every(({ value, event }, index) => {
    const before = versions[index - 1]?.value;
    if (before === undefined || before === value) return true;
    if (event?.correction) {
      return !holds(tape, before) && (value !== latest.value || holds(tape, value));
    }
    const { changes = [], facts } = tape.store;
    const retired = facts.some((fact) => !fact.current && says(fact.value, before));
    const listed = changes.some(({ from, to }) => says(from, before) && says(to, value));
    return listed || (retired && everHeld(tape, value));
  });
}

/** The confidence in the last value that was mentioned again, while that value was still true. */
export function confidenceIn(tape: Tape, truth: Truth, life: MemoryScenario): number | undefined {
  const turn = life.schedule.findLastIndex(({ rementions }) => rementions.includes(truth.key)) + 1;
  const repeated = truth.versions.findLast(({ from }) => from <= turn);
  if (!repeated) return undefined;
  const next = truth.versions.find(({ from }) => from > turn);
  return entryFor(next ? tape.stores.get(next.from - 1) : tape.store, repeated.value)?.confidence;
}

/** The record that bears a person's name. */
export function recordOf(
  { store }: Tape,
  person: string,
  truths: readonly Truth[],
): StoredPerson | undefined {
  const named = truths.find(({ key, latest }) => latest.person === person && key.endsWith("_name"));
  return named && store.people?.find(({ name }) => says(name, named.latest.value));
}

export function finds({ results }: Tape, search: MemoryScenario["searches"][number]): boolean {
  const top = results.get(search.query)?.slice(0, 5) ?? [];
  return top.some(({ text }) => search.expect.some((value) => says(text, value)));
}
