import { InputError } from "@doubleblind/core";
import { suggest, TEST_KINDS, type TestKind } from "@doubleblind/core/internal";
import type { FileError } from "./file-error.js";
import { DataFile } from "./yaml/data-file.js";

const OTHER_KINDS = ["topic", "student", "rubric", "target", "config"] as const;

/** What a file says that it is. */
export type Kind = TestKind | (typeof OTHER_KINDS)[number];

export const FILE_KINDS: readonly Kind[] = [...TEST_KINDS, ...OTHER_KINDS];

/** Keys that only a scenario has at its top. */
export const SCENARIO_KEYS = [
  "persona",
  "facts",
  "timeline",
  "schedule",
  "topic",
  "students",
  "turns",
];

export const kindOf = (file: DataFile): Kind | undefined =>
  FILE_KINDS.find((kind) => kind === file.top.get("kind"));

export const isScenarioKind = (kind: string | undefined): kind is TestKind =>
  TEST_KINDS.some((known) => known === kind);

/** The kind of test that a user named. */
export function testKindOf(name: string): TestKind {
  if (isScenarioKind(name)) return name;
  throw new InputError(`There is no kind of test "${name}".${suggest(name, TEST_KINDS)}`);
}

function nearlyHasKind(file: DataFile, kinds: readonly Kind[]): boolean {
  const written = [...file.top].find(([key]) => key.toLowerCase() === "kind")?.[1]?.toLowerCase();
  if (!written) return false;
  const near = kinds.filter((kind) => Math.abs(kind.length - written.length) <= 2);
  return suggest(written, near).startsWith(" Did");
}

/** True for a scenario, even one whose `kind` is missing or wrong. */
export function isMeantAsScenario(file: DataFile): boolean {
  const keys = [...file.top.keys()].map((key) => key.toLowerCase());
  const shared = keys.filter((key) => SCENARIO_KEYS.includes(key)).length;
  const kind = kindOf(file);
  if (kind) return isScenarioKind(kind) || shared >= 2;
  return shared >= 1 || nearlyHasKind(file, TEST_KINDS);
}

/** True for any of our files, but not for another tool's that also has a `kind`. */
export const isMeantAsOurs = (file: DataFile): boolean =>
  isMeantAsScenario(file) || nearlyHasKind(file, FILE_KINDS);

export const kindLines = (kinds: readonly Kind[]): string =>
  kinds.map((kind) => `"kind: ${kind}"`).join(" or ");

/** Says that a file is not of one of the `wanted` kinds. */
export function wrongKind(file: DataFile, wanted: readonly Kind[]): FileError {
  if (file.isEmpty) return file.errorAt("kind", "is empty.");
  const written = file.top.get("kind");
  const lines = kindLines(wanted);
  if (!written) return file.errorAt("kind", `kind is missing. Start the file with ${lines}.`);
  const cause = kindOf(file)
    ? `this file has "kind: ${written}", and ${lines} is needed here.`
    : `unknown kind "${written}".${suggest(written.toLowerCase(), wanted)}`;
  const cure =
    written === "topic" && wanted.some(isScenarioKind)
      ? ` To run a topic, write a file with "kind: assessment", a "name", and this path under "topic".`
      : "";
  return file.errorAt("kind", cause + cure);
}

/** Reads a file whose place says what it must be, so that it may leave its `kind` out. */
export async function readKind(path: string, kind: Kind): Promise<DataFile> {
  const file = await DataFile.read(path);
  if (file.top.get("kind") && kindOf(file) !== kind) throw wrongKind(file, [kind]);
  return file;
}
