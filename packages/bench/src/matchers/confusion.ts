/** A row's label beside what a matcher said of it. */
export interface Outcome {
  label: boolean;
  predicted: boolean;
}

/** A ratio is NaN where it has nothing to divide by. */
export interface Figures {
  rows: number;
  accuracy: number;
  precision: number;
  recall: number;
  f1: number;
}

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const hits = count(({ label, predicted }) => label && predicted);
  const labelled = count(({ label }) => label);
  const flagged = count(({ predicted }) => predicted);
  return {
    rows: outcomes.length,
    accuracy: count(({ label, predicted }) => label === predicted) / outcomes.length,
    precision: hits / flagged,
    recall: hits / labelled,
    f1: (2 * hits) / (labelled + flagged),
  };
}
