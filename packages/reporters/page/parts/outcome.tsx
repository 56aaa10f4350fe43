import type { Status, Verdict } from "@doubleblind/core";
import type { VNode } from "preact";

export type Outcome = Status | Verdict | "unfinished";

// Drawn, since fonts differ too much in these shapes.
const SHAPES: Record<Outcome, string> = {
  pass: "M3.5 8.5l3 3 6-7",
  fail: "M4.5 4.5l7 7m0-7l-7 7",
  warn: "M8 3.5v5.5m0 3.4v.1",
  skipped: "M5.5 8h5",
  unscored: "M5.5 5.8a2.5 2.5 0 1 1 3.7 2.2C8.5 8.4 8 8.8 8 9.6m0 3v.1",
  invalid: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3m-3.5 8.5l7-7",
  unfinished: "M8 2.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M8 5.5V8l1.8 1.2",
  error: "M8 3l5.5 9.5h-11z",
};

export function isOutcome(word: string): word is Outcome {
  return Object.hasOwn(SHAPES, word);
}

/** An outcome as a shape and a colour. `silent` is for when the word stands beside it. */
export function Mark({ of, silent }: { of: Outcome; silent?: boolean }): VNode {
  return (
    <svg class={`mark ${of}`} viewBox="0 0 16 16" role="img" aria-label={of} aria-hidden={silent}>
      <path d={SHAPES[of]} />
    </svg>
  );
}

export function Badge({ of, label = of }: { of: Outcome; label?: string }): VNode {
  return (
    <span class={`badge ${of}`}>
      <Mark of={of} silent />
      {label}
    </span>
  );
}
