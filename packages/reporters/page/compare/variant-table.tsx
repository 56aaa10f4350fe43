import type { VariantColumn } from "@doubleblind/core";
import type { VNode } from "preact";
import { commitName, joined } from "../../src/text/wording.js";
import type { VariantCell } from "../../src/variants/row.js";
import { type Against, changeText, variantTable } from "../../src/variants/table.js";
import { useSurroundings } from "../answers.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { link } from "../route.js";

/** The interval on a scale from -100 to +100 points, with a line at no change. */
function Whisker({ difference, interval }: NonNullable<VariantCell["change"]>): VNode {
  const at = (value: number): string => `${50 * (1 + value)}%`;
  return (
    <span class="whisker" aria-hidden="true">
      {interval && <b style={{ left: at(interval[0]), right: at(-interval[1]) }} />}
      <i style={{ left: at(difference) }} />
    </span>
  );
}

function Figure({ cell, run }: { cell: VariantCell; run: string | undefined }): VNode {
  const { text, mark, change, failing: check } = cell;
  return (
    <td class={mark}>
      <div class="figure">
        <a
          href={run && check && link("conversations", { run, check })}
          data-stop={check && (mark ?? "")}
        >
          {mark && <Mark of={mark} silent={!change} />} {text}
        </a>
        {change && <Whisker {...change} />}
        {change && <small>{changeText(change)}</small>}
      </div>
    </td>
  );
}

/** Checks by variants. A figure leads to the conversations that failed its check. */
export function VariantCard({
  variants,
  against,
}: {
  variants: VariantColumn[];
  against?: Against[];
}): VNode {
  const { report } = useSurroundings().backend;
  const { names, groups, notes } = variantTable(variants, against);
  const runs = variants.map(({ runId }) =>
    !report || report.held.includes(runId) ? runId : undefined,
  );
  return (
    <Card title="Checks by variants">
      <div class="scroll">
        <table class="variants">
          <thead>
            <tr>
              <td />
              {variants.map(({ git, target }, index) => (
                <th key={index} scope="col">
                  <a class="named" href={runs[index] && link("overview", { run: runs[index] })}>
                    {names[index]}
                  </a>
                  <small>{joined([commitName(git), target])}</small>
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(({ title, rows }) => (
            <tbody key={title}>
              <tr>
                <th scope="rowgroup">{title}</th>
              </tr>
              {rows.map(({ name, cells }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, index) => (
                    <Figure key={index} cell={cell} run={runs[index]} />
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {notes.map((note) => (
        <p key={note} class="empty footnote">
          {note}
        </p>
      ))}
    </Card>
  );
}
