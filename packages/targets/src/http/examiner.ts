import { CallError, type Syllabus } from "@doubleblind/core";
import { quote } from "@doubleblind/models";
import { lastAt } from "./answer.js";
import { fits, isRecord, valueAt } from "./paths.js";
import type { HttpFile, Outcome } from "./schema.js";
import { asText } from "./templates.js";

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

const renamed = (id: unknown, names: Examiner["criteria"]): string =>
  names && Object.hasOwn(names, asText(id)) ? (names[asText(id)] ?? "") : asText(id);

/** A value on the examiner's own scale is never guessed at: that could turn a fail into a pass. */
function translated(
  value: unknown,
  scale: Readonly<Record<string, string>>,
  field: string,
): string {
  const wanted = asText(value).toLowerCase();
  const found = Object.entries(scale).findLast(([theirs]) => theirs.toLowerCase() === wanted);
  if (found) return found[1];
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
  if (value === undefined) return undefined;
  const mark = Number(value);
  if (!marks || Number.isNaN(mark)) return translated(value, grades ?? GRADES, "grades");
  return (["E", "S", "N"] as const).find((grade) => mark >= marks[grade]) ?? "U";
}

/** Whether the assessment is over and its grade, as far as the documents say. */
export function outcomeIn(
  documents: readonly unknown[],
  paths: Outcome,
  examiner: Examiner = {},
): object {
  const complete = isRecord(paths.complete)
    ? documents.some((document) => isRecord(paths.complete) && fits(document, paths.complete))
    : lastAt(documents, paths.complete);
  const grade = gradeOf(lastAt(documents, paths.grade), examiner);
  return { ...(complete !== undefined && { complete }), ...(grade && { grade }) };
}

function statusesIn(
  documents: readonly unknown[],
  { criteria }: State,
): [unknown, unknown][] | undefined {
  if (typeof criteria !== "object") {
    const map = lastAt(documents, criteria);
    if (Array.isArray(map)) return map.map((id) => [id, "met"]);
    return isRecord(map) ? Object.entries(map) : undefined;
  }
  const list = lastAt(documents, criteria.list);
  if (!Array.isArray(list)) return undefined;
  return list.map((item) => [valueAt(item, criteria.id), valueAt(item, criteria.status)]);
}

/** The evaluator's state, in the topic's ids and the protocol's words. */
export function stateIn(
  documents: readonly unknown[],
  paths: State,
  examiner: Examiner = {},
): object | undefined {
  const portion = lastAt(documents, paths.portion);
  const scale = { ...STATUSES, ...examiner.statuses };
  const criteria = statusesIn(documents, paths)?.map(([id, status]) => [
    renamed(id, examiner.criteria),
    translated(status ?? "not_started", scale, "statuses"),
  ]);
  const state = {
    portion: portion === undefined ? undefined : renamed(portion, examiner.portions),
    criteria: criteria && Object.fromEntries(criteria),
    guidance: lastAt(documents, paths.guidance),
    advance: lastAt(documents, paths.advance),
  };
  return Object.values(state).some((value) => value !== undefined) ? state : undefined;
}
