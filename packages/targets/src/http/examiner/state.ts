import { CallError, type Syllabus } from "@doubleblind/core";
import { asBoolean } from "../loose-values.js";
import { isRecord, missing, valueAt } from "../paths.js";
import { lastAt } from "../reply/fields.js";
import type { HttpFile } from "../schema.js";
import { asText } from "../templates.js";
import { type Examiner, mapped, unmapped } from "./mapping.js";
import type { UnfoundPaths } from "./unfound-paths.js";

type State = NonNullable<HttpFile["state"]>;

const STATUSES = {
  not_started: "not_started",
  partial: "partial",
  met: "met",
  true: "met",
  false: "not_started",
};

const renamed = (id: unknown, names: Examiner["criteria"]): string =>
  names && Object.hasOwn(names, asText(id)) ? (names[asText(id)] ?? "") : asText(id);

export function topicIdOf(topic: Syllabus | undefined, { topicId }: Examiner = {}): unknown {
  if (!isRecord(topicId)) return topicId;
  if (!topic || Object.hasOwn(topicId, topic.title)) return topic && topicId[topic.title];
  const message = `\`examiner.topicId\` in the target file has no id for the topic "${topic.title}".`;
  throw new CallError(message, { kind: "permanent", undelivered: true });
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
    mapped(status ?? "not_started", scale) ?? unmapped(status, "statuses"),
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
