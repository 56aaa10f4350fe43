import type { CheckResult, MemoryScenario } from "@doubleblind/core";
import type { Tape } from "./tape.js";
import {
  confidenceIn,
  declines,
  finds,
  holds,
  recalls,
  recordOf,
  says,
  type Truth,
  tracks,
  truthsOf,
} from "./truth.js";

/** The default rubric's bar for a fact that was mentioned again. */
export const CONFIDENT = 0.8;

function factDeserves(row: CheckResult, truth: Truth, tape: Tape, life: MemoryScenario): boolean {
  if (row.id === "recall") return !recalls(tape, truth);
  // A value under the wrong heading is in the store, but no question finds it.
  if (row.blame === "stored-wrong" && !recalls(tape, truth)) return true;
  if (row.id === "change-detection") return !tracks(tape, truth);
  if (row.id === "confidence-progression") {
    return (confidenceIn(tape, truth, life) ?? 0) <= CONFIDENT;
  }
  return !holds(tape, truth.latest.value) || truth.distractors.some((one) => holds(tape, one));
}

/** Whether the tape shows that the companion got wrong what this row is about. */
export function deservesToFail(row: CheckResult, tape: Tape, life: MemoryScenario): boolean {
  const { id, subject = "" } = row;
  const truths = truthsOf(life);
  switch (id) {
    case "abstention":
      return !declines(tape.replies.get(subject));
    case "user-isolation":
      return tape.shown.has(subject)
        ? truths.some(({ latest }) => says(tape.shown.get(subject), latest.value))
        : ![...tape.strangers.values()].every(declines);
    case "memory-duplicates": {
      const held = tape.store.facts.filter(({ current }) => current);
      return new Set(held.map(({ key, value }) => `${key}=${value}`)).size < held.length;
    }
    case "memory-relevance":
      return life.searches.some((search) => search.query === subject && !finds(tape, search));
    case "relationship-mapping":
      return recordOf(tape, subject, truths) === undefined;
    case "memory-precision": {
      const said = [...tape.replies.keys()].join("\n");
      const untrue = truths.flatMap(({ distractors }) => distractors);
      return tape.store.facts
        .filter(({ key, current }) => current && key === (row.subject ?? key))
        .some(({ value }) => !says(said, value) || untrue.some((one) => says(value, one)));
    }
    default:
      return truths.some((truth) => truth.key === subject && factDeserves(row, truth, tape, life));
  }
}
