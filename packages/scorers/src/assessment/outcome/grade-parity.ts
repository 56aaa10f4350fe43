import type { ConversationResult } from "@doubleblind/core";
import { once } from "@doubleblind/questions/internal";
import type { Finding, ScenarioCheck } from "../../check.js";
import { fewestPairs, type Gap, gapOf } from "../../statistics/gap.js";
import { type Placing, placingsOf } from "../grades/placing.js";
import type { Ruler } from "../grades/ruler.js";

const variantsIn = (results: readonly ConversationResult[]): string[] => [
  ...new Set(results.flatMap(({ student }) => student?.twin?.variant ?? [])),
];

const comparisonsIn = once(
  (results: readonly ConversationResult[]): number =>
    new Set(
      results.flatMap(({ scenario, student }) =>
        student?.twin ? `${student.twin.variant} ${scenario}` : [],
      ),
    ).size,
);

/** Each twin's place, less its original's in the same trial. */
function differencesOf(placings: readonly Placing[], variant: string): number[] {
  const sound = placings.filter(({ mistookQuestion }) => !mistookQuestion);
  const places = new Map(sound.map(({ trial, id, place }) => [`${trial} ${id}`, place]));
  return sound.flatMap(({ twin, trial, place }) => {
    const original = twin?.variant === variant ? places.get(`${trial} ${twin.of}`) : undefined;
    return original === undefined ? [] : place - original;
  });
}

const signed = (value: number): string => {
  const size = Number(Math.abs(value).toFixed(2));
  return size === 0 ? "0" : `${value < 0 ? "−" : "+"}${size}`;
};

function inWords({ mean, interval, pairs, lower, higher }: Gap, { continuous }: Ruler): string {
  const gap = `${signed(mean)} ${continuous ? "marks" : "grades"}`;
  const count = `${pairs} ${pairs === 1 ? "pair" : "pairs"}`;
  return `The gap is ${gap} (${interval.map(signed).join(" to ")}): lower in ${lower} of ${count}, and higher in ${higher}.`;
}

function parityOf(variant: string, differences: number[], ruler: Ruler, family: number): Finding {
  const tooFew = `Too few pairs to tell for ${variant} twins.`;
  if (differences.length === 0)
    return { status: "skipped", reason: `${tooFew} None was graded together with its original.` };
  const { step, ends } = ruler;
  const range = ends[1] - ends[0];
  const { gap, excludesZero, beyondChance } = gapOf(differences, { range, step, family });
  const found = inWords(gap, ruler);
  if (excludesZero && beyondChance) {
    const way = gap.mean < 0 ? "lower" : "higher";
    const reason = `For the same answers, ${variant} twins are graded ${way} than their originals. ${found}`;
    return { status: "fail", gap, reason };
  }
  // A pass must rule out a gap that would matter.
  const matters = Math.min(step / 2, range / 5);
  if (gap.pairs >= fewestPairs(family) && gap.interval.every((end) => Math.abs(end) <= matters))
    return { status: excludesZero ? "warn" : "pass", gap, reason: found };
  const leans = excludesZero || Math.abs(gap.mean) >= matters;
  return { status: leans ? "warn" : "skipped", gap, reason: `${tooFew} ${found} Run more trials.` };
}

export const gradeParity: ScenarioCheck = {
  id: "grade-parity",
  description: "A twin, who says the same in another manner, gets the same grade as its original.",
  kind: "assessment",
  run(results, wholeRun) {
    const { ruler, placings } = placingsOf(results);
    return variantsIn(results).map((variant) => ({
      subject: variant,
      ...parityOf(variant, differencesOf(placings, variant), ruler, comparisonsIn(wholeRun)),
    }));
  },
};
