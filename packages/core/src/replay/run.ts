import { rescoringSchema, type SavedRescoring } from "../corrections/saved.js";
import { InputError, LogError } from "../errors.js";
import { decodeRunEvent } from "../events/codec.js";
import type { RunSettings, ScenarioPlan } from "../events/run-events.js";
import { studentsOf } from "../kinds.js";
import { type Amendment, readAmendments } from "../log/amendments.js";
import type { Log, StoredEvent } from "../log/log.js";
import { conversationId, streamOf } from "../log/streams.js";
import type { CheckCount, Stop, Verdict, VerdictCounts } from "../results/run-result.js";
import type { PlannedConversation } from "./conversation.js";

/** A run without its plan, which can be large. */
export interface RunHeader {
  id: string;
  /** An ISO 8601 time. */
  startedAt: string;
  settings: RunSettings;
  /** How many scenarios the plan has, and how many conversations this run covers. */
  scenarios: number;
  conversations: number;
  /** Absent while the run is going, and after it was killed. */
  stopped?: Stop;
  /** The score at the last stop or amendment. A note for listings: scoring never reads it. */
  reported?: { verdict: Verdict; verdicts: VerdictCounts; score?: number; checks?: CheckCount[] };
  /** How many things have been said of the run afterwards, such as labels. Absent if none. */
  amendments?: number;
  /** How the run is reported, in place of `settings.rubric` and the plan's truth. Absent if none was saved. */
  saved?: SavedRescoring;
  /** The score before any amendment, if there has been one. */
  firstReported?: RunHeader["reported"];
  /** The keys of the judgements that were used in scoring this run. */
  judgements: string[];
  /** The same for readings, with the name of the last reader. */
  readings?: { reader: string; keys: string[] };
  /** The number of events in the run's stream. */
  seq: number;
}

/** A run with its frozen plan. */
export interface Run extends RunHeader {
  plan: ScenarioPlan[];
}

const FIRST_PLAN_SEQ = 2;

/** A note holds only if it has seen every amendment, and the run's last stop or resumption. */
function amended(header: RunHeader, movedAt: number, events: readonly Amendment[]): RunHeader {
  const notes = events.flatMap(({ type, data }) => (type === "amendments.scored" ? data : []));
  const amendments = events.length - notes.length;
  if (amendments === 0) return header;
  const note = notes.findLast((one) => one.amendments === amendments && one.seq >= movedAt);
  const last = events.findLast((event) => event.type === "rescoring.saved");
  const saved = last && { ...rescoringSchema.parse(last.data), at: last.at };
  return { ...header, amendments, saved, reported: note?.reported, firstReported: header.reported };
}

/** The rubric that a run is reported under: the one saved last, or else the one that it was logged with. */
export const rubricOf = ({ saved, settings }: RunHeader): RunSettings["rubric"] =>
  saved?.rubric ?? settings.rubric;

/** Reads a run in a time that does not depend on its size. */
export async function readRunHeader(log: Log, runId: string): Promise<RunHeader> {
  const stream = streamOf.run(runId);
  const [first] = await log.read(stream, { to: 1 });
  if (!first) throw new InputError(`The log has no run "${runId}".`);
  const started = decodeRunEvent(first);
  if (started.type !== "run.started")
    throw new LogError(`${stream} does not begin with its start.`);

  const { scenarios, conversations, ...settings } = started.data;
  const header: RunHeader = {
    id: runId,
    startedAt: first.at,
    settings,
    scenarios,
    conversations,
    judgements: [],
    seq: 1 + scenarios,
  };
  let movedAt = 0;
  for (const stored of await log.read(stream, { from: FIRST_PLAN_SEQ + scenarios })) {
    const { type, data } = decodeRunEvent(stored);
    header.seq = stored.seq;
    if (type === "run.resumed" || type === "run.stopped") movedAt = stored.seq;
    if (type === "run.resumed") header.stopped = header.reported = undefined;
    if (type === "run.stopped") header.stopped = data;
    if (type === "run.scored") header.reported = data;
    if (type !== "run.judged") continue;
    header.judgements = [...new Set([...header.judgements, ...data.keys])];
    if (data.readings) {
      const keys = [...new Set([...(header.readings?.keys ?? []), ...data.readings.keys])];
      header.readings = { ...data.readings, keys };
    }
  }
  return amended(header, movedAt, await readAmendments(log, runId));
}

function planIn(stored: StoredEvent): ScenarioPlan {
  const event = decodeRunEvent(stored);
  if (event.type === "scenario.planned") return event.data;
  throw new LogError(`Event ${stored.seq} of ${stored.stream} should be part of the plan.`);
}

/** Reads the plan a page at a time. */
export async function* readPlan(
  log: Log,
  { id, scenarios }: RunHeader,
): AsyncGenerator<ScenarioPlan> {
  const page = 100;
  const last = FIRST_PLAN_SEQ + scenarios - 1;
  for (let from = FIRST_PLAN_SEQ; from <= last; from += page) {
    const to = Math.min(last, from + page - 1);
    for (const stored of await log.read(streamOf.run(id), { from, to })) yield planIn(stored);
  }
}

/** Reads a run and its whole plan. */
export async function readRun(log: Log, runId: string): Promise<Run> {
  const header = await readRunHeader(log, runId);
  const plan: ScenarioPlan[] = [];
  for await (const entry of readPlan(log, header)) plan.push(entry);
  return { ...header, plan };
}

/** The conversations of one scenario that a run covers: all of them, unless it is a shard. */
export function plannedConversations(
  { id: runId, settings: { shard } }: Pick<RunHeader, "id" | "settings">,
  { scenario, conversations, ...frozen }: ScenarioPlan,
): PlannedConversation[] {
  const students = studentsOf(scenario);
  return conversations
    .filter(({ number }) => !shard || (number - 1) % shard.count === shard.index - 1)
    .map(({ number, trial, seed, student }) => ({
      id: conversationId(runId, number),
      runId,
      number,
      scenario,
      trial,
      seed,
      student: students.find(({ id }) => id === student),
      frozen,
    }));
}

/** Finds one conversation by bisecting the plan, whose numbers only rise. */
export async function findPlanned(
  log: Log,
  run: RunHeader,
  number: number,
): Promise<PlannedConversation | undefined> {
  let low = FIRST_PLAN_SEQ;
  let high = FIRST_PLAN_SEQ + run.scenarios - 1;
  while (low <= high) {
    const seq = (low + high) >> 1;
    const [stored] = await log.read(streamOf.run(run.id), { from: seq, to: seq });
    if (!stored) break;
    const { conversations, ...entry } = planIn(stored);
    const match = conversations.find((planned) => planned.number === number);
    if (match) return plannedConversations(run, { ...entry, conversations: [match] })[0];
    if (number < (conversations[0]?.number ?? 0)) high = seq - 1;
    else low = seq + 1;
  }
  return undefined;
}

/** Every run in the log, oldest first. */
export async function listRuns(log: Log): Promise<RunHeader[]> {
  const prefix = streamOf.run("");
  const streams = await log.streams(prefix);
  return Promise.all(streams.map((stream) => readRunHeader(log, stream.slice(prefix.length))));
}
