import type { VNode } from "preact";
import type { Plot } from "../../src/section.js";
import { along } from "../../src/text/plot.js";

/** A dot and its interval, beside a line at zero. The row gives the same in figures. */
export function IntervalPlot({ plot }: { plot: Plot }): VNode {
  const [low, high] = plot.interval;
  const left = (value: number): string => `${along(plot, value) * 100}%`;
  return (
    <span class={`gap-plot ${plot.tone}`} aria-hidden="true">
      <b style={{ left: left(low), right: left(-high) }} />
      <i style={{ left: left(plot.at) }} />
    </span>
  );
}
