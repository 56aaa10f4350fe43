import type { CheckResult, RunResult } from "@doubleblind/core";
import { groupBy, rowsPassed } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { plural } from "../text/figures.js";

type Bands = readonly (readonly [most: number, name: string])[];

const DAYS: Bands = [
  [0, "the same day"],
  [7, "1 to 7 days ago"],
  [30, "8 to 30 days ago"],
  [90, "31 to 90 days ago"],
  [Number.POSITIVE_INFINITY, "over 90 days ago"],
];
const MESSAGES: Bands = [
  [50, "up to 50 messages ago"],
  [200, "51 to 200 messages ago"],
  [1000, "201 to 1,000 messages ago"],
  [Number.POSITIVE_INFINITY, "over 1,000 messages ago"],
];

const HEAD = ["Right", "Share", "Not scored"];

function line(name: string, rows: readonly CheckResult[]): Cell[] {
  const { passed, total } = rowsPassed(rows);
  const share = total > 0 ? `${Math.round((100 * passed) / total)}%` : "";
  const texts = [name, `${passed} of ${total}`, share, String(rows.length - total || "")];
  return texts.map((text) => ({ text }));
}

function byAbility(rows: readonly CheckResult[]): Cell[][] {
  const probes = rows.filter(({ id }) => id === "probe");
  if (!probes.some(({ ability }) => ability !== undefined)) return [];
  return [...groupBy(probes, ({ ability }) => ability ?? "other")]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([ability, own]) => line(ability, own));
}

function byAge(rows: readonly CheckResult[]): Cell[][] {
  const aged = rows.filter(({ age }) => age);
  const [unit, bands] = aged.some(({ age }) => age?.days)
    ? (["days", DAYS] as const)
    : (["messages", MESSAGES] as const);
  const groups = groupBy(aged, ({ age }) => bands.find(([most]) => (age?.[unit] ?? 0) <= most));
  // One band says no more than the check's own total.
  if (groups.size < 2) return [];
  return bands.flatMap((band) => {
    const own = groups.get(band);
    return own ? [line(band[1], own)] : [];
  });
}

/** Right answers by what each probe tests, and by how long ago its fact was said. */
export function accuracySections(result: RunResult, scenarios: readonly string[]): Section[] {
  const names = new Set(scenarios);
  const rows = result.conversations
    .filter((one) => names.has(one.scenario) && one.verdict !== "invalid")
    .flatMap(({ checks }) => checks);
  const scenario = names.size > 1 ? plural(names.size, "scenario") : scenarios.join();
  return [
    { title: "By ability", scenario, head: ["Ability", ...HEAD], rows: byAbility(rows) },
    { title: "By age", scenario, head: ["Last said", ...HEAD], rows: byAge(rows) },
  ].filter((section) => section.rows.length > 0);
}
