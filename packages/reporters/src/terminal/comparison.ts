import type { Comparison, ComparisonVerdict } from "@doubleblind/core";
import { figure, plural } from "../text/figures.js";
import { COMPARISON_STATUS, COMPARISONS, joined, runName, shift } from "../text/wording.js";
import { variantTable } from "../variants/table.js";
import { writeVariants } from "../variants/terminal.js";
import { writeFlips } from "./flips.js";
import { bold, mark, Sheet, type Span, type TerminalOptions } from "./sheet.js";

const MOST_SCENARIOS = 20;

function verdictOf(verdict: ComparisonVerdict): Span {
  return mark(COMPARISON_STATUS[verdict], COMPARISONS[verdict]);
}

/** Two runs, with regressions first. */
export function terminalComparison(comparison: Comparison, options: TerminalOptions = {}): string {
  const sheet = new Sheet(options);
  const { before, after, pairs, unpaired, scenarios, flips } = comparison;
  sheet.text(bold("Doubleblind comparison"));
  sheet.blank();
  sheet.table([
    ["Before", runName(before)],
    ["After", runName(after)],
    ["Rubric", comparison.rubric],
    ["What differed", comparison.differences.join("\n") || "nothing that the log records"],
    ["Pairs", joined([figure(pairs), unpaired > 0 && `${figure(unpaired)} left unpaired`])],
    ["Pass rate", shift(comparison.passRate) || "–"],
    ["Score", shift(comparison.score) || "–"],
  ]);
  if (scenarios.length > 0) sheet.heading("Scenarios");
  sheet.table(
    scenarios
      .slice(0, MOST_SCENARIOS)
      .map(({ verdict, name, pairs, passRate, score }) => [
        verdictOf(verdict),
        joined(
          [
            `${name}, ${plural(pairs, "pair")}`,
            passRate && `pass rate ${shift(passRate)}`,
            score && `score ${shift(score)}`,
          ],
          "\n",
        ),
      ]),
  );
  sheet.more(scenarios.length, MOST_SCENARIOS);
  if (comparison.variants) {
    sheet.heading("Side by side");
    writeVariants(sheet, variantTable(comparison.variants));
  }
  if (flips.length > 0) sheet.heading("What flipped");
  writeFlips(sheet, flips);
  sheet.blank();
  sheet.table([[verdictOf(comparison.verdict), comparison.reason]]);
  return sheet.toString();
}
