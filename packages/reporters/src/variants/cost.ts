import type { VariantColumn } from "@doubleblind/core";
import { duration, figure, money } from "../text/figures.js";
import type { VariantRow } from "./row.js";

type Spend = VariantColumn["spend"];

const sum = (values: readonly number[]): number | undefined =>
  values.length > 0 ? values.reduce((a, b) => a + b) : undefined;

const tokensOf = (spend: Spend): number | undefined =>
  sum(spend.flatMap(({ usage }) => (usage ? usage.input + usage.output : [])));
const costOf = (spend: Spend): number | undefined => sum(spend.flatMap(({ cost }) => cost ?? []));
const ownOf = ({ spend }: VariantColumn): Spend => spend.filter(({ role }) => role === "target");

interface Measure {
  name: string;
  /** Its name in a CSV. */
  id: string;
  of(variant: VariantColumn): number | undefined;
  print(value: number): string;
}

/** The target's own figures come apart from the whole run's, which hold the simulator and the judge. */
export const COSTS: readonly Measure[] = [
  { name: "Median reply", id: "medianMs", of: (one) => one.latency?.medianMs, print: duration },
  { name: "p95 reply", id: "p95Ms", of: (one) => one.latency?.p95Ms, print: duration },
  { name: "Target's tokens", id: "targetTokens", of: (one) => tokensOf(ownOf(one)), print: figure },
  { name: "Target's cost", id: "targetCost", of: (one) => costOf(ownOf(one)), print: money },
  {
    name: "Calls",
    id: "calls",
    of: (one) => sum(one.spend.map(({ calls }) => calls)),
    print: figure,
  },
  { name: "Tokens", id: "tokens", of: (one) => tokensOf(one.spend), print: figure },
  { name: "Cost", id: "cost", of: (one) => costOf(one.spend), print: money },
];

/** A figure that no variant has is left out, and so is one that only repeats the target's. */
export function costRows(variants: readonly VariantColumn[]): VariantRow[] {
  const onlyTargets = variants.every((one) => tokensOf(ownOf(one)) === tokensOf(one.spend));
  return COSTS.flatMap(({ name, id, of, print }) => {
    const values = variants.map(of);
    const isEmpty = values.every((value) => value === undefined);
    if (isEmpty || (onlyTargets && id.startsWith("target"))) return [];
    return {
      name,
      cells: values.map((value) => ({ text: value === undefined ? "–" : print(value) })),
    };
  });
}
