import type { CheckResult, FactTimeline } from "@doubleblind/core";
import type { VNode } from "preact";
import { groupBy } from "../../src/digest/tally.js";
import { Mark } from "../parts/outcome.js";

const LINKS = ["scheduled", "said", "stored", "changed"];

/** How far a fact's latest value got, from what was recorded, and then the link that broke. */
export function Chain(props: { check: CheckResult; timeline?: FactTimeline }): VNode | null {
  const { check, timeline } = props;
  if (!check.blame || !timeline) return null;
  const moments = timeline.moments.filter(({ kind }) => LINKS.includes(kind));
  const latest = moments.find(({ value }) => value === timeline.value)?.turn ?? 0;
  const since = moments.filter(({ turn }) => turn >= latest);
  const links = [...groupBy(since, ({ kind }) => kind).values()]
    .flatMap((group) => group.slice(0, 1))
    // A wrong or stale value in memory is the break itself, and not a link that held.
    .filter(
      ({ kind }) =>
        (check.blame !== "stored-wrong" && check.blame !== "not-updated") ||
        kind === "scheduled" ||
        kind === "said",
    );
  const again = since.find(({ kind, turn }) => kind === "said" && turn === check.turn);
  return (
    <ol class="chain" aria-label="Where the chain broke">
      {links.map(({ kind, turn }) => (
        <li key={kind}>
          {kind} at {turn}
        </li>
      ))}
      {again && !links.includes(again) && <li>said again at {again.turn}</li>}
      <li class="broken">
        <Mark of="fail" silent /> {check.blame.replace("-", " ")}
      </li>
    </ol>
  );
}
