import type { Judgement } from "@doubleblind/core";
import type { Reading } from "../question.js";
import type { LoggedJudge } from "./logged-judge.js";
import type { LoggedReader } from "./logged-reader.js";
import { Round } from "./round.js";

/** Who answers what the rules leave open. */
export interface Answerers {
  reader?: LoggedReader;
  judge?: LoggedJudge;
}

/** A custom check that is not pure could ask something new for ever. */
const MOST_ROUNDS = 50;

/** Repeats a pure `pass`, answering its open questions in between, until it asks nothing new. */
export async function inRounds<T>(
  { reader, judge }: Answerers,
  pass: (round: Round) => T,
): Promise<T> {
  const readings = new Map<string, Reading>();
  const judgements = new Map<string, Judgement>();
  const stored = {
    readings: reader && { model: reader.name, get: (key: string) => readings.get(key) },
    judgements: judge && { model: judge.name, get: (key: string) => judgements.get(key) },
  };
  const asked = new Set<string>();
  const isNew = (key: string): boolean => !asked.has(key) && Boolean(asked.add(key));

  for (let rounds = 1; ; rounds++) {
    const round = new Round(stored);
    const result = pass(round);
    if (rounds === MOST_ROUNDS) return result;

    // The judge costs money, so it waits until the reader has settled all that it can.
    const unread = [...round.forReader].filter(([key]) => isNew(key));
    if (reader && unread.length > 0) {
      for (const entry of await reader.obtain(unread)) readings.set(...entry);
      continue;
    }
    const unjudged = [...round.forJudge.values()].filter(({ key }) => isNew(key));
    if (!judge || unjudged.length === 0) return result;
    for (const entry of await judge.obtain(unjudged)) judgements.set(...entry);
  }
}
