import { createHash } from "node:crypto";
import { basename } from "node:path";
import {
  ConflictError,
  type Log,
  type RunResult,
  type RunSettings,
  readRunHeader,
} from "@doubleblind/core";
import {
  conversationId,
  encodeEvent,
  streamOf,
  transcriptEvents,
} from "@doubleblind/core/internal";
import { startRun } from "@doubleblind/runner";
import { noteRun } from "@doubleblind/runner/internal";
import type { Transcript } from "@doubleblind/targets";
import { readerOf } from "../connect/reader.js";
import { streamText } from "../files/index.js";
import { RUN_ID_LENGTH, settingsOf } from "../runs/new-run.js";
import type { NewRunOptions } from "../runs/options.js";
import { noteScore } from "../scoring/note-score.js";
import { type RescoreOptions, scoreOptionsOf } from "../scoring/rescore.js";
import { scoreRun } from "../scoring/score-run.js";
import { importedScenario } from "../truth/imported.js";
import { loadTruths, type TruthSource } from "../truth/sources.js";
import { digest } from "./digest.js";
import { type Spool, withSpool } from "./spool.js";

const LARGEST_FILE_BYTES = 256 * 2 ** 20;

/** Where to import to, what the run freezes, and with a `scenario`, how it is scored. */
export interface ImportOptions
  extends Omit<RescoreOptions, "scenario" | "original" | "labels">,
    Pick<NewRunOptions, "label"> {
  /** A topic or a scenario to score the conversations against. */
  scenario?: TruthSource;
}

/** Transcripts as text, and what to call them in an error. */
interface Source {
  path: string;
  text: AsyncIterable<string> | Iterable<string>;
}

const hasRun = async ({ log }: ImportOptions, id: string): Promise<boolean> =>
  (await log.read(streamOf.run(id), { to: 1 })).length > 0;

/** A logged run cannot be changed, so the same conversations under another label or rubric are another. */
async function runIdOf(
  id: string,
  { label, rubric }: RunSettings,
  options: ImportOptions,
): Promise<string> {
  if (!(await hasRun(options, id))) return id;
  const { settings: logged } = await readRunHeader(options.log, id);
  const sameLabel = label === undefined || label === logged.label;
  const sameRubric = options.rubric === undefined || digest(rubric) === digest(logged.rubric);
  return sameLabel && sameRubric ? id : digest([id, label, rubric]);
}

/** Reads the whole file into the spool. `content` is the digest of the list of its conversations. */
async function readInto(
  spool: Spool,
  { path, text }: Source,
  options: ImportOptions,
): Promise<{ content: string; count: number }> {
  const { TranscriptReader } = await import("@doubleblind/targets/internal");
  const reader = new TranscriptReader(path);
  const hash = createHash("sha256");
  let count = 0;
  for await (const piece of text) {
    const transcripts = reader.push(piece);
    if (transcripts.length === 0) continue;
    const batch = JSON.stringify(transcripts);
    hash.update(count === 0 ? "[" : ",").update(batch.slice(1, -1));
    count += transcripts.length;
    await spool.add(batch);
  }
  reader.end(options);
  return { content: hash.update("]").digest("hex").slice(0, RUN_ID_LENGTH), count };
}

async function appendAll(log: Log, runId: string, spool: Spool, at: Date): Promise<void> {
  let number = 0;
  for await (const batch of spool.texts()) {
    const transcripts: Transcript[] = JSON.parse(batch);
    await Promise.all(
      transcripts.map((transcript) =>
        log
          .append(
            streamOf.conversation(conversationId(runId, ++number)),
            0,
            transcriptEvents(transcript).map((event) => encodeEvent(event, at)),
          )
          .catch((error: unknown) => {
            if (!(error instanceof ConflictError)) throw error;
          }),
      ),
    );
  }
}

/** What an import made. `added` is false if the log had it already. */
export interface Imported {
  runId: string;
  conversations: number;
  added: boolean;
  /** The run's score, where a `scenario` was given. */
  result?: RunResult;
}

/**
 * Adds a file of transcripts to the log as one run, so that rubrics can score it. `added` is false
 * if the log already had these conversations, under any label, rubric and scenario given.
 */
export function importTranscripts(path: string, options: ImportOptions): Promise<Imported> {
  const text = streamText(path, { maxBytes: LARGEST_FILE_BYTES });
  // Nothing is logged until the whole file has been read, so it waits on disk.
  return withSpool((spool) => importThrough(spool, { path, text }, options));
}

export async function importThrough(
  spool: Spool,
  source: Source,
  options: ImportOptions,
): Promise<Imported> {
  const { log } = options;
  const name = basename(source.path);
  const scenario = options.scenario && (await importedScenario(await loadTruths(options.scenario)));
  const { scenario: _, rubric: __, ...rest } = options;
  const scoring = scenario ? scoreOptionsOf(rest) : undefined;
  const answerers = { judge: scoring?.judge, reader: scoring && (await readerOf(scoring)) };
  const models = Object.entries(answerers).flatMap(([role, one]) =>
    one ? [[role, { name: one.name }] as const] : [],
  );
  const settings = {
    ...settingsOf(options, {
      target: { name, kind: "none" },
      models: Object.fromEntries(models),
      voice: "imported",
    }),
    origin: { kind: "import" as const, of: [name] },
  };

  const { content, count } = await readInto(spool, source, options);
  const id = await runIdOf(scenario ? digest([content, scenario]) : content, settings, options);
  const added = !(await hasRun(options, id));
  if (added) {
    const at = new Date();
    // The run comes last, so an import that dies halfway shows nothing, and the next finishes it.
    await appendAll(log, id, spool, at);
    const conversations = Array.from({ length: count }, (_, index) => ({
      number: index + 1,
      trial: index + 1,
      seed: index + 1,
    }));
    const plan = [{ scenario: scenario || { kind: "transcript" as const, name }, conversations }];
    await startRun(log, { id, settings, plan }, at);
    await noteRun(log, id, { type: "run.stopped", data: { reason: "finished" } });
  }
  const imported = { runId: id, conversations: count, added };
  if (!scoring) return imported;

  const run = await readRunHeader(log, id);
  const result = await scoreRun(log, id, scoring);
  if (added) await noteScore(log, run, result);
  return { ...imported, result };
}
