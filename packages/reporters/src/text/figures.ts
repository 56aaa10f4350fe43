import type { Interval } from "@doubleblind/core";

/** Points or rows earned, of those at stake. */
export interface Share {
  passed: number;
  total: number;
}

/** With thousands separators, and two decimals at most. */
export function figure(value: number): string {
  return String(Math.round(value * 100) / 100).replace(/\B(?=(\d{3})+(?!\d))/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Only none rounds to 0%, and only all to 100%. */
export function percent(share: number): string {
  const partial = share > 1e-9 && share < 1 - 1e-9;
  const rounded = Math.round(share * 100);
  return `${partial ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** As in `25/32 (78%)`. */
export function points({ passed, total }: Share): string {
  if (total === 0) return "not scored";
  return `${figure(passed)}/${figure(total)} (${percent(passed / total)})`;
}

export function range(interval: Interval | undefined): string {
  return interval ? `${percent(interval[0])} to ${percent(interval[1])}` : "";
}

/** A difference of shares, in percentage points. */
export function signed(difference: number): string {
  const rounded = Math.round(difference * 1000) / 10;
  return rounded > 0 ? `+${rounded}` : String(rounded);
}

export function duration(ms: number): string {
  if (ms > 0 && ms < 1) return "<1 ms";
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}

/** With no symbol: prices are in whichever currency the user gave them. */
export function money(cost: number): string {
  return cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2);
}

/** An ISO 8601 time, to the minute. */
export function timestamp(iso: string): string {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}
