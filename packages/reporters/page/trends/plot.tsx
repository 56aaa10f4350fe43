import type { VNode } from "preact";
import { points as pointsText, type Share } from "../../src/text/figures.js";

interface PlotProps {
  points: (Share | null)[];
  /** What each point's run is called. */
  names: string[];
  chosen: number;
  choose(index: number): void;
}

/** One check's share of rows passed, from 0 to 100%, with a column for each run. */
export function Plot({ points, names, chosen, choose }: PlotProps): VNode {
  const depth = ({ passed, total }: Share): number => 100 * (1 - passed / total);
  const path = points.map((point, index) =>
    point ? `${points[index - 1] ? "L" : "M"}${index + 0.5} ${depth(point)}` : "",
  );
  return (
    <div class="plot">
      <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path d={path.join("")} />
      </svg>
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          title={`${names[index]}: ${point ? pointsText(point) : "no rows"}`}
          aria-pressed={index === chosen}
          onClick={() => choose(index)}
        >
          {point && <i style={{ top: `${depth(point)}%` }} />}
        </button>
      ))}
    </div>
  );
}
