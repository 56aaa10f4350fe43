import type { Held, MemoryHistory } from "@doubleblind/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../src/text/figures.js";
import { printable } from "../../src/text/printable.js";
import { joined } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";

type Line = [key: string, value: string, note: string];

function linesOf({ facts, people = [], changes = [] }: MemoryHistory): Held<Line>[] {
  const as = <T,>(list: Held<T>[], lineOf: (entry: T) => Line): Held<Line>[] =>
    list.map((held) => ({ ...held, entry: lineOf(held.entry) }));
  return [
    ...as(facts, ({ key = "", value, confidence, current }) => [
      key,
      value,
      joined([current === false && "past", confidence?.toFixed(2)]),
    ]),
    ...as(people, ({ relation, name = "" }) => [relation, name, "person"]),
    ...as(changes, ({ key = "", from = "?", to = "?" }) => [key, `${from} → ${to}`, "change"]),
  ];
}

/** The target's whole memory, as it stood after any one turn. */
export function MemoryCard(view: ConversationView): VNode | null {
  const last = view.turns.length;
  const [chosen, setTurn] = useState<number>();
  const turn = chosen ?? last;
  if (!view.memory || last === 0) return null;
  const lines = linesOf(view.memory).filter(
    ({ since, until = last + 1 }) => since <= turn && turn < until,
  );
  return (
    <details class="card snapshot">
      <summary>
        <h2>The target's memory, turn by turn</h2>
      </summary>
      <label>
        <span>
          After turn {turn} <small>{plural(lines.length, "item")}</small>
        </span>
        <input
          type="range"
          min={1}
          max={last}
          value={turn}
          onInput={(event) => setTurn(event.currentTarget.valueAsNumber)}
        />
      </label>
      <ul class="split">
        {lines.map(({ entry: [key, value, note], since }, index) => (
          <li key={index}>
            <small>{printable(key)}</small> <bdi>{printable(value)}</bdi> <small>{note}</small>{" "}
            {since === turn && <span class="tag unfinished">new</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}
