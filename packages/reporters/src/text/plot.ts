import type { Cell, Plot } from "../section.js";

/** Characters on each side of zero. */
const HALF = 10;

/** How far along a plot a value lies, from 0 to 1. */
export const along = ({ reach }: Plot, value: number): number => (value / reach + 1) / 2;

/** A cell whose text draws the plot, for formats that have no pictures. */
export function plotCell(plot: Plot): Cell {
  const column = (value: number): number => Math.round(along(plot, value) * 2 * HALF);
  const [low, high] = [column(plot.interval[0]), column(plot.interval[1])];
  const drawn = Array.from({ length: 2 * HALF + 1 }, (_, at) => {
    if (at === column(plot.at)) return "●";
    const within = at >= low && at <= high;
    if (at === HALF) return within ? "┼" : "│";
    return within ? "─" : "·";
  });
  return { text: drawn.join(""), plot };
}
