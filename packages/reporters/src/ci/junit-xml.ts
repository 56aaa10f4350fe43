import { groupBy } from "../digest/tally.js";
import { clip, escapeMarkup, oneLine } from "../text/printable.js";

export interface TestCase {
  suite: string;
  name: string;
  seconds: number;
  /** Absent for a pass. */
  outcome?: { tag: "failure" | "error" | "skipped"; type: string; message: string };
  body: string;
}

// GitLab refuses a file above 30 MB, so the cases share a budget. An escape is five bytes at most.
const TEXT_BUDGET = 4_000_000;
const LONGEST_TEXT = 8000;

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeMarkup(oneLine(String(value)))}"`)
    .join("");
}

function totals(cases: readonly TestCase[]): Record<string, string | number> {
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

/** GitLab drops all but the first of two cases with one name. */
function uniqueNames(): (wanted: string) => string {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (wanted) => {
    const base = clip(oneLine(wanted), 250);
    let name = base;
    while (taken.has(name)) {
      repeats.set(base, (repeats.get(base) ?? 1) + 1);
      name = `${base} (${repeats.get(base)})`;
    }
    taken.add(name);
    return name;
  };
}

interface Heading {
  title: string;
  startedAt: string;
  /** Every suite gets them as properties. */
  about: [name: string, value: string | undefined][];
}

export function junitXml({ title, startedAt, about }: Heading, cases: readonly TestCase[]): string {
  const room = Math.min(LONGEST_TEXT, Math.max(80, Math.floor(TEXT_BUDGET / cases.length)));
  const unique = uniqueNames();
  const properties = about.flatMap(([name, value]) =>
    !value
      ? []
      : `      <property${attributes({ name: name.toLowerCase(), value: clip(value, 200) })}/>`,
  );

  const caseXml = ({ suite, name, seconds, outcome, body }: TestCase): string => {
    const head = { classname: suite, name: unique(`${suite}: ${name}`), time: seconds.toFixed(3) };
    const text = escapeMarkup(clip(body, room));
    const message = clip(outcome?.message ?? "", Math.min(room, 300));
    const inner = !outcome
      ? `<system-out>${text}</system-out>`
      : outcome.tag === "skipped"
        ? `<skipped${attributes({ message })}/>`
        : `<${outcome.tag}${attributes({ type: outcome.type, message })}>${text}</${outcome.tag}>`;
    return `    <testcase${attributes(head)}>\n      ${inner}\n    </testcase>`;
  };
  const suites = [...groupBy(cases, ({ suite }) => suite)].flatMap(([name, members]) => [
    `  <testsuite${attributes({ name, ...totals(members), timestamp: startedAt.slice(0, 19) })}>`,
    "    <properties>",
    ...properties,
    "    </properties>",
    ...members.map(caseXml),
    "  </testsuite>",
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: title, ...totals(cases) })}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}
