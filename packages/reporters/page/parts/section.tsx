import type { VNode } from "preact";
import type { Cell, Section } from "../../src/section.js";
import { joined, STATUSES } from "../../src/text/wording.js";
import { link, turnLink } from "../route.js";
import { Card } from "./layout.js";
import { Mark } from "./outcome.js";
import { IntervalPlot } from "./plot.js";

function Words(cell: Cell & { stop?: string }): VNode {
  const { text, gloss, mark, conversation, turn, partner, plot, odd, stop } = cell;
  if (plot) return <IntervalPlot plot={plot} />;
  const words = (
    <>
      {mark && <Mark of={mark} />} {odd && "≠ "}
      {gloss && <span class="gloss">{gloss} </span>}
      {text}
    </>
  );
  if (!conversation) return words;
  const href = partner
    ? link("twins", { id: conversation, partner })
    : turnLink(conversation, turn);
  return (
    <a href={href} data-stop={stop}>
      {words}
    </a>
  );
}

/** It leads to the turn that decided it. */
function MarkCell({ name, cell }: { name: string; cell: Cell }): VNode {
  const { text, mark = "skipped", conversation, turn } = cell;
  return (
    <td class={`cell ${mark}`}>
      <a
        href={conversation && turnLink(conversation, turn)}
        title={joined([`${name}: ${mark}`, text])}
        tabIndex={mark === "pass" || mark === "skipped" ? -1 : undefined}
      >
        <Mark of={mark} />
      </a>
    </td>
  );
}

function Grid({ head, rows, marks }: Pick<Section, "head" | "rows" | "marks">): VNode {
  return (
    <div class="scroll">
      <table class="matrix section">
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            {marks?.names.map((name) => (
              <th key={name} scope="col" class="upright">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], index) => (
            <tr key={first?.text}>
              <th scope="row">
                {first && <Words {...first} stop={rest.find(({ mark }) => mark)?.mark} />}
              </th>
              {rest.map((cell, column) => (
                <td key={head[column + 1]} class={cell.odd ? "given unexpected" : undefined}>
                  <Words {...cell} />
                </td>
              ))}
              {marks?.names.map((name, column) => (
                <MarkCell
                  key={name}
                  name={name}
                  cell={marks.rows[index]?.[column] ?? { text: "" }}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function SectionCard({ title, scenario, head, rows, folded = [], marks, note }: Section): VNode {
  return (
    <Card title={title} aside={scenario}>
      {note && (
        <p class="order">
          <Words {...note} />
        </p>
      )}
      <Grid head={head} rows={rows} marks={marks} />
      {folded.length > 0 && (
        <details class="folded">
          <summary>{folded.length} more</summary>
          <Grid head={head} rows={folded} />
        </details>
      )}
      {marks && (
        <p class="legend">
          {STATUSES.map((status) => (
            <span key={status}>
              <Mark of={status} silent /> {status}
            </span>
          ))}
          <span>Each cell is the worst of its turns and trials.</span>
        </p>
      )}
    </Card>
  );
}

export function Sections({ of }: { of: readonly Section[] }): VNode {
  return (
    <>
      {of.map((section) => (
        <SectionCard key={section.title} {...section} />
      ))}
    </>
  );
}
