import { CallError, type Syllabus } from "@doubleblind/core";
import { quote } from "@doubleblind/models";
import { asBoolean, asNumber } from "../loose-values.js";
import { fits, isRecord, missing, valueAt } from "../paths.js";
import { lastAt } from "../reply/fields.js";
import type { HttpFile, Outcome } from "../schema.js";
import { asText } from "../templates.js";
import type { UnfoundPaths } from "./unfound-paths.js";

type Examiner = NonNullable<HttpFile["examiner"]>;
type State = NonNullable<HttpFile["state"]>;

const STATUSES = {
  not_started: "not_started",
  partial: "partial",
  met: "met",
  true: "met",
  false: "not_started",
};
const GRADES = { E: "E", S: "S", N: "N", U: "U" };
const NO_GRADE_YET = /^(pending|in.?progress|ungraded|not.?graded|none|n\/a|tbd|false|-)$/i;

/** The JSON of one turn, and where in it the examiner says how the assessment stands. */
export interface Report {
  documents: readonly unknown[];
  paths: Outcome;
  /** Stands before the names of its fields in the target file. */
  prefix: "" | "state.";
}

const renamed = (id: unknown, names: Examiner["criteria"]): string =>
  names && Object.hasOwn(names, asText(id)) ? (names[asText(id)] ?? "") : asText(id);

function onScale(value: unknown, scale: Readonly<Record<string, string>>): string | undefined {
  const wanted = asText(value).toLowerCase();
  return Object.entries(scale).findLast(([theirs]) => theirs.toLowerCase() === wanted)?.[1];
}

/** A value on the examiner's own scale is never guessed at: that could turn a fail into a pass. */
function unmapped(value: unknown, field: string): never {
  const message = `The target answered "${quote(asText(value))}", which \`examiner.${field}\` in the target file does not map.`;
  throw new CallError(message, { kind: "permanent" });
}

export function topicIdOf(topic: Syllabus | undefined, { topicId }: Examiner = {}): unknown {
  if (!isRecord(topicId)) return topicId;
  if (!topic || Object.hasOwn(topicId, topic.title)) return topic && topicId[topic.title];
  const message = `\`examiner.topicId\` in the target file has no id for the topic "${topic.title}".`;
  throw new CallError(message, { kind: "permanent", undelivered: true });
}

function gradeOf(value: unknown, { grades, marks }: Examiner): string | undefined {
  const mark = asNumber(value);
  if (!marks || typeof mark !== "number") return onScale(value, grades ?? GRADES);
  return (["E", "S", "N"] as const).find((grade) => mark >= marks[grade]) ?? "U";
}

function completeIn({ documents, paths: { complete } }: Report): unknown {
  if (isRecord(complete)) return documents.some((document) => fits(document, complete));
  return asBoolean(lastAt(documents, complete));
}

function lookForOutcome({ documents, paths, prefix }: Report, unfound: UnfoundPaths): void {
  const { complete, grade } = paths;
  if (grade) unfound.look(`${prefix}grade`, grade, documents);
  if (typeof complete === "string") unfound.look(`${prefix}complete`, complete, documents);
  for (const path of isRecord(complete) ? Object.keys(complete) : []) {
    unfound.look(`${prefix}complete.${path}`, path, documents);
  }
}

/** Whether the assessment is over and its grade, as far as the reports say. A later one wins. */
export function outcomeIn(
  reports: readonly Report[],
  isLastTurn: boolean,
  unfound: UnfoundPaths,
  examiner: Examiner = {},
): object {
  for (const report of reports) lookForOutcome(report, unfound);
  const complete = reports.map(completeIn).findLast((value) => value !== undefined);
  if (complete === true || isLastTurn) unfound.end();

  const grades = reports.map(({ documents, paths }) => {
    const given = lastAt(documents, paths.grade);
    if (asText(given).trim() === "") return undefined;
    // Until the end, any word off the scale may be the examiner's way to say "not yet".
    const isFinal = complete === true || (isLastTurn && !NO_GRADE_YET.test(asText(given)));
    return gradeOf(given, examiner) ?? (isFinal ? unmapped(given, "grades") : undefined);
  });
  const grade = grades.findLast(Boolean);
  return { ...(complete !== undefined && { complete }), ...(grade && { grade }) };
}

function statusesIn(
  documents: readonly unknown[],
  { criteria }: State,
  unfound: UnfoundPaths,
): [unknown, unknown][] | undefined {
  if (criteria === undefined) return undefined;
  if (typeof criteria === "string") {
    unfound.look("state.criteria", criteria, documents, (value) => typeof value === "object");
    const map = lastAt(documents, criteria);
    if (Array.isArray(map)) return map.map((id) => [id, "met"]);
    return isRecord(map) ? Object.entries(map) : undefined;
  }
  unfound.look("state.criteria.list", criteria.list, documents, Array.isArray);
  const list = lastAt(documents, criteria.list);
  if (!Array.isArray(list)) return undefined;
  const statuses = list.map((item): [unknown, unknown] => {
    const id = valueAt(item, criteria.id) ?? undefined;
    if (id === undefined) throw missing("state.criteria.id", criteria.id, item);
    return [id, valueAt(item, criteria.status)];
  });
  // An absent status means "not started" only once the path is known to be right.
  const isKnown = list.length === 0 || unfound.look("state.criteria.status", criteria.status, list);
  return isKnown ? statuses : undefined;
}

/** The evaluator's state, in the topic's ids and the protocol's words. */
export function stateIn(
  documents: readonly unknown[],
  paths: State,
  unfound: UnfoundPaths,
  examiner: Examiner = {},
): object | undefined {
  for (const field of ["portion", "asking", "guidance", "advance"] as const) {
    const path = paths[field];
    if (path) unfound.look(`state.${field}`, path, documents);
  }
  const [portion, asking] = [paths.portion, paths.asking].map((path) => {
    const id = lastAt(documents, path);
    return id === undefined ? undefined : renamed(id, examiner.portions);
  });
  const scale = { ...STATUSES, ...examiner.statuses };
  const criteria = statusesIn(documents, paths, unfound)?.map(([id, status]) => [
    renamed(id, examiner.criteria),
    onScale(status ?? "not_started", scale) ?? unmapped(status, "statuses"),
  ]);
  const state = {
    portion,
    asking,
    criteria: criteria && Object.fromEntries(criteria),
    guidance: lastAt(documents, paths.guidance),
    advance: asBoolean(lastAt(documents, paths.advance)),
  };
  return Object.values(state).some((value) => value !== undefined) ? state : undefined;
}
