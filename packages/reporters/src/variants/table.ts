import type { Comparison, VariantCheck, VariantColumn } from "@doubleblind/core";
import { figure, percent, signed } from "../text/figures.js";
import { COMPARISON_STATUS, COMPARISONS, joined, runName } from "../text/wording.js";
import { costRows } from "./cost.js";
import type { Change, VariantCell, VariantRow } from "./row.js";

/** What a table needs of a comparison with the first variant. */
export type Against = Omit<Comparison, "flips" | "scenarios" | "variants">;

/** Figures by variants, as plain data. Every format prints it. */
export interface VariantTable {
  names: string[];
  groups: { title: string; rows: VariantRow[] }[];
  notes: string[];
}

/** As in `-20 (-35 to -5)`, in percentage points. */
export function changeText({ difference, interval }: Change): string {
  return joined([signed(difference), interval && `(${interval.map(signed).join(" to ")})`], " ");
}

export const cellText = ({ text, change }: VariantCell): string =>
  joined([text, change && changeText(change)], "  ");

/** A label names a variant, unless another has it too. */
export function variantNames(variants: readonly VariantColumn[]): string[] {
  const isOwn = (label: string): boolean => variants.filter((v) => v.label === label).length === 1;
  return variants.map((one) => (one.label && isOwn(one.label) ? one.label : runName(one)));
}

function outcomeRows(
  variants: readonly VariantColumn[],
  against: readonly Against[],
): VariantRow[] {
  const row = (
    name: string,
    cell: (one: VariantColumn, paired?: Against) => VariantCell,
  ): VariantRow => ({
    name,
    cells: variants.map((variant, index) => cell(variant, against[index - 1])),
  });
  return [
    row("Against the first", (_, paired) =>
      paired
        ? { text: COMPARISONS[paired.verdict], mark: COMPARISON_STATUS[paired.verdict] }
        : { text: "baseline" },
    ),
    row("Verdict", ({ verdict, stopped }) =>
      stopped ? { text: "stopped", mark: "warn" } : { text: verdict, mark: verdict },
    ),
    row("Pass rate", ({ verdicts: { pass, fail } }, paired) => ({
      text: pass + fail > 0 ? percent(pass / (pass + fail)) : "–",
      change: paired?.passRate,
    })),
    row("Mean score", ({ score }, paired) => ({
      text: score === undefined ? "–" : percent(score),
      change: paired?.score,
    })),
    row("Pairs", (_, paired) => ({ text: paired ? figure(paired.pairs) : "" })),
  ];
}

function checkCell(check: VariantCheck | undefined): VariantCell {
  if (!check) return { text: "–" };
  const { id, passed, total, change } = check;
  const [low = 0, high = 0] = change?.interval ?? [];
  return {
    text: percent(passed / total),
    change,
    mark: high < 0 ? "fail" : low > 0 ? "pass" : undefined,
    failing: passed < total ? id : undefined,
  };
}

/** The checks that fell furthest come first. Those that no variant ever failed are only named. */
function checkRows(variants: readonly VariantColumn[]): { rows: VariantRow[]; perfect: string[] } {
  const ids = new Set(variants.flatMap(({ checks }) => checks.map(({ id }) => id)));
  const all = [...ids].map((name) => ({
    name,
    cells: variants.map(({ checks }) => checkCell(checks.find(({ id }) => id === name))),
  }));
  const isPerfect = ({ cells }: VariantRow): boolean => cells.every(({ text }) => text === "100%");
  const fall = ({ cells }: VariantRow): number =>
    Math.min(0, ...cells.map(({ change }) => change?.difference ?? 0));
  return {
    rows: all.filter((row) => !isPerfect(row)).sort((a, b) => fall(a) - fall(b)),
    perfect: all.filter(isPerfect).map(({ name }) => name),
  };
}

/** Without `against`, the outcomes are left to a report that gives them itself. */
export function variantTable(
  variants: readonly VariantColumn[],
  against?: readonly Against[],
): VariantTable {
  const { rows, perfect } = checkRows(variants);
  const groups = [
    { title: "Outcome", rows: against ? outcomeRows(variants, against) : [] },
    { title: "Rows passed", rows },
    { title: "Cost and latency", rows: costRows(variants) },
  ].filter((group) => group.rows.length > 0);
  const cells = groups.flatMap((group) => group.rows).flatMap((row) => row.cells);
  const notes = [
    perfect.length > 0 && `Never failed: ${perfect.join(", ")}.`,
    cells.some(({ change }) => change) &&
      "A change is from the first run, over the pairs, in points. Its 95% interval allows for the number of comparisons. A check is marked where that leaves out 0.",
  ];
  return { names: variantNames(variants), groups, notes: notes.flatMap((note) => note || []) };
}
