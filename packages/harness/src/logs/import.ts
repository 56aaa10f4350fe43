import { createHash } from "node:crypto";
import { basename } from "node:path";
import { ConflictError, type Log, type RunSettings, readRunHeader } from "@doubleblind/core";
import {
  conversationId,
  encodeEvent,
  streamOf,
  transcriptEvents,
} from "@doubleblind/core/internal";
import { startRun } from "@doubleblind/runner";
import { noteRun } from "@doubleblind/runner/internal";
import type { Transcript } from "@doubleblind/targets";
import { streamText } from "../files/index.js";
import { RUN_ID_LENGTH, settingsOf } from "../runs/new-run.js";
import type { NewRunOptions, RunControls } from "../runs/options.js";
import { digest } from "./digest.js";
import { type Spool, withSpool } from "./spool.js";

const LARGEST_FILE_BYTES = 256 * 2 ** 20;

/** Where to import to, and what the run freezes. */
export type ImportOptions = Pick<RunControls, "log" | "checks" | "onWarning"> &
  Pick<NewRunOptions, "label" | "rubric">;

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
  path: string,
  options: ImportOptions,
): Promise<{ content: string; count: number }> {
  const { TranscriptReader } = await import("@doubleblind/targets/internal");
  const reader = new TranscriptReader(path);
  const hash = createHash("sha256");
  let count = 0;
  for await (const piece of streamText(path, { maxBytes: LARGEST_FILE_BYTES })) {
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

/**
 * Adds a file of transcripts to the log as one run, so that rubrics can score it. `added` is false
 * if the log already had these conversations, under any label and rubric given.
 */
export function importTranscripts(
  path: string,
  options: ImportOptions,
): Promise<{ runId: string; conversations: number; added: boolean }> {
  // Nothing is logged until the whole file has been read, so it waits on disk.
  return withSpool((spool) => importThrough(spool, path, options));
}

async function importThrough(
  spool: Spool,
  path: string,
  options: ImportOptions,
): ReturnType<typeof importTranscripts> {
  const { log } = options;
  const { content, count } = await readInto(spool, path, options);
  const name = basename(path);
  const described = {
    target: { name, kind: "none" as const },
    models: {},
    voice: "imported" as const,
  };
  const settings = {
    ...settingsOf(options, described),
    origin: { kind: "import" as const, of: [name] },
  };
  const id = await runIdOf(content, settings, options);
  const outcome = { runId: id, conversations: count };
  if (await hasRun(options, id)) return { ...outcome, added: false };

  const at = new Date();
  // The run comes last, so an import that dies halfway shows nothing, and the next finishes it.
  await appendAll(log, id, spool, at);
  const conversations = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    trial: index + 1,
    seed: index + 1,
  }));
  await startRun(
    log,
    { id, settings, plan: [{ scenario: { kind: "transcript", name }, conversations }] },
    at,
  );
  await noteRun(log, id, { type: "run.stopped", data: { reason: "finished" } });
  return { ...outcome, added: true };
}
