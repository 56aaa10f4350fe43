import { basename } from "node:path";
import {
  ConflictError,
  type ConversationEvent,
  type RunSettings,
  readRunHeader,
} from "@doubleblind/core";
import { conversationId, encodeEvent, streamOf } from "@doubleblind/core/internal";
import { startRun } from "@doubleblind/runner";
import { noteRun } from "@doubleblind/runner/internal";
import type { Transcript } from "@doubleblind/targets";
import { readText } from "../files/index.js";
import { settingsOf } from "../runs/new-run.js";
import type { NewRunOptions, RunControls } from "../runs/options.js";
import { digest } from "./digest.js";

const LARGEST_FILE_BYTES = 256 * 2 ** 20;

/** Where to import to, and what the run freezes. */
export type ImportOptions = Pick<RunControls, "log" | "checks"> &
  Pick<NewRunOptions, "label" | "rubric">;

function eventsOf({ opening, turns }: Transcript): ConversationEvent[] {
  const sessionId = "imported";
  return [
    { type: "attempt.started", data: { userId: "imported" } },
    ...(opening
      ? [{ type: "assessment.opened" as const, data: { reply: opening, sessionId } }]
      : []),
    ...turns.flatMap(({ message, reply, toolCalls }, index): ConversationEvent[] => {
      const turn = index + 1;
      return [
        { type: "message.composed", data: { turn, text: message, source: "imported" } },
        { type: "message.sent", data: { turn, sessionId, key: String(turn) } },
        { type: "target.replied", data: { turn, reply, toolCalls } },
      ];
    }),
    { type: "conversation.ended", data: { outcome: "completed" } },
  ];
}

const hasRun = async ({ log }: ImportOptions, id: string): Promise<boolean> =>
  (await log.read(streamOf.run(id), { to: 1 })).length > 0;

/** A logged run cannot be changed, so the same conversations under another label or rubric are another. */
async function runIdOf(
  transcripts: readonly Transcript[],
  { label, rubric }: RunSettings,
  options: ImportOptions,
): Promise<string> {
  const id = digest(transcripts);
  if (!(await hasRun(options, id))) return id;
  const { settings: logged } = await readRunHeader(options.log, id);
  const sameLabel = label === undefined || label === logged.label;
  const sameRubric = options.rubric === undefined || digest(rubric) === digest(logged.rubric);
  return sameLabel && sameRubric ? id : digest([id, label, rubric]);
}

/**
 * Adds a file of OpenAI chat JSON Lines or ShareGPT to the log as one run, so that rubrics can score
 * it. `added` is false if the log already had these conversations, under any label and rubric given.
 */
export async function importTranscripts(
  path: string,
  options: ImportOptions,
): Promise<{ runId: string; conversations: number; added: boolean }> {
  const { log } = options;
  const { readTranscripts } = await import("@doubleblind/targets");
  const transcripts = readTranscripts(await readText(path, { maxBytes: LARGEST_FILE_BYTES }), path);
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
  const id = await runIdOf(transcripts, settings, options);
  const outcome = { runId: id, conversations: transcripts.length };
  if (await hasRun(options, id)) return { ...outcome, added: false };

  const at = new Date();
  // The run comes last, so an import that dies halfway shows nothing, and the next finishes it.
  await Promise.all(
    transcripts.map((transcript, index) =>
      log
        .append(
          streamOf.conversation(conversationId(id, index + 1)),
          0,
          eventsOf(transcript).map((event) => encodeEvent(event, at)),
        )
        .catch((error: unknown) => {
          if (!(error instanceof ConflictError)) throw error;
        }),
    ),
  );
  const conversations = transcripts.map((_, index) => ({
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
