import type { VNode } from "preact";
import type { Cell, Section } from "../../src/section.js";
import { joined, STATUSES } from "../../src/text/wording.js";
import { turnLink } from "../route.js";
import { Card } from "./layout.js";
import { Mark } from "./outcome.js";

function Words({ text, mark, conversation, turn, odd, stop }: Cell & { stop?: string }): VNode {
  const words = (
    <>
      {mark && <Mark of={mark} />} {odd && "≠ "}
      {text}
    </>
  );
  if (!conversation) return words;
  return (
    <a href={turnLink(conversation, turn)} data-stop={stop}>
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

function SectionCard({ title, scenario, head, rows, marks, note }: Section): VNode {
  return (
    <Card title={title} aside={scenario}>
      {note && (
        <p class="order">
          <Words {...note} />
        </p>
      )}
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
