import type { VariantComparison } from "@doubleblind/core";
import { code, document, markedCode, section, table } from "../ci/markdown-document.js";
import { COMPARISON_STATUS, COMPARISONS, commitName, joined, MARKS } from "../text/wording.js";
import { cellText, type VariantTable, variantTable } from "./table.js";

export function variantBlocks({ names, groups, notes }: VariantTable): string[] {
  const tables = groups.map(({ title, rows }) =>
    table(
      [title, ...names.map(code)],
      rows,
      ({ name, cells }) => [
        code(name),
        ...cells.map((cell) => markedCode({ mark: cell.mark, text: cellText(cell) })),
      ],
      rows.length,
    ),
  );
  return [...tables, ...notes.map(code)];
}

/** Any number of runs as tables in Markdown, which fit a pull request comment. */
export function markdownVariants(comparison: VariantComparison): string {
  const { verdict, reason, rubric, variants, comparisons } = comparison;
  const figures = variantTable(variants, comparisons);
  const runs = table(
    ["Variant", "Run", "Against the first", "What differed"],
    [...variants.entries()],
    ([index, one]) => {
      const against = comparisons[index - 1];
      const run = joined([one.runId, commitName(one.git), one.target]);
      return [figures.names[index], run, against?.reason, against?.differences.join("; ")].map(
        code,
      );
    },
  );
  return document([
    `## Doubleblind comparison: ${MARKS[COMPARISON_STATUS[verdict]]} ${COMPARISONS[verdict]}`,
    code(reason),
    ...variantBlocks(figures),
    section(`Runs, under the rubric ${code(rubric)}`, runs),
  ]);
}
