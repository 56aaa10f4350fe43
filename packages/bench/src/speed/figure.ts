import { TRIALS } from "./workload.js";

/** How to take the measurements. */
export interface Setup {
  /** Holds the scenarios and logs. */
  folder: string;
  /** Multiplies every number of conversations. */
  scale: number;
  repeats: number;
  /** The folder of a model. Without one, the reader is not measured. */
  reader?: string;
}

/** One line of the table. */
export interface Figure {
  work: string;
  unit: "s" | "ms" | "MiB" | "KiB" | "a second";
  measured: number;
  /** What it is compared with. Without one, the goal is in the figure's own unit. */
  floor?: number;
  goal?: number;
}

/** Takes the figures of one kind of work. */
export type Row = (setup: Setup) => Promise<Figure[]>;

/** A number of conversations at this scale, in whole lives. */
export function scaled(conversations: number, { scale }: Setup): number {
  return TRIALS * Math.max(1, Math.round((conversations * scale) / TRIALS));
}

export const HEADINGS = ["work", "measured", "floor", "ratio", "goal"];

export function cellsOf({ work, unit, measured, floor, goal }: Figure): string[] {
  const amount = (value: number): string =>
    `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;
  const figure = floor === undefined ? measured : measured / floor;
  const compared = floor === undefined ? ["", ""] : [amount(floor), `${figure.toFixed(2)}x`];
  if (goal === undefined) return [work, amount(measured), ...compared, ""];
  const limit = floor === undefined ? amount(goal) : `${goal}x`;
  return [work, amount(measured), ...compared, `${limit}: ${figure <= goal ? "met" : "missed"}`];
}
