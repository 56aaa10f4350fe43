import type { CheckResult } from "@doubleblind/core";
import type { Cell, Section } from "../section.js";
import { figure } from "../text/figures.js";
import { plotCell } from "../text/plot.js";

const withSign = (value: number): string => {
  const size = figure(Math.abs(value));
  return size === "0" ? size : `${value < 0 ? "−" : "+"}${size}`;
};

function finding({ status, gap }: CheckResult): string {
  if (status === "pass") return "no gap that matters";
  if (status === "fail") return (gap?.mean ?? 0) < 0 ? "marked down" : "marked up";
  return status === "warn" ? "may be a gap" : "too few pairs to tell";
}

function gapRow(row: CheckResult, reach: number): Cell[] {
  const { subject = "", status, gap } = row;
  const figures = gap
    ? [figure(gap.pairs), withSign(gap.mean), gap.interval.map(withSign).join(" to ")]
    : ["0", "", ""];
  return [
    { text: subject },
    ...figures.map((text) => ({ text })),
    gap ? plotCell({ at: gap.mean, interval: gap.interval, reach, tone: status }) : { text: "" },
    { text: finding(row), mark: status },
  ];
}

/** Each manner's gap and its interval, from the rows of `grade-parity`. */
export function gapsSection(rows: CheckResult[], scenario: string, inMarks: boolean): Section[] {
  if (rows.length === 0) return [];
  const ends = rows.flatMap(({ gap }) => gap?.interval.map(Math.abs) ?? []);
  const tick = inMarks ? 5 : 1;
  const reach = Math.max(1, Math.ceil(Math.max(0, ...ends) / tick)) * tick;
  const unit = inMarks ? "marks" : "grades";
  return [
    {
      title: "Gaps between twins",
      scenario,
      head: ["Manner", "Pairs", "Gap", "Interval", `−${reach} to +${reach} ${unit}`, "Finding"],
      rows: rows.map((row) => gapRow(row, reach)),
      note: {
        gloss: `The gap is how many ${unit} a twin got above its original, on average. The true gap is very likely within the interval. While that reaches the middle line, the gap may be chance.`,
        text: "",
      },
    },
  ];
}
