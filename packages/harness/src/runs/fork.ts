import {
  type Conversation,
  InputError,
  type Log,
  type RunHeader,
  type RunResult,
  type RunSettings,
  readPlanned,
  readRun,
  readRunHeader,
  replay,
} from "@doubleblind/core";
import {
  conversationId,
  conversationOf,
  encodeEvent,
  readState,
  rubricOf,
  streamOf,
} from "@doubleblind/core/internal";
import { inheritance, restoreFork } from "@doubleblind/runner/internal";
import { type Connection, reconnect, withConnection } from "../connect/connect.js";
import { checkOptionNames, REPLAY_OPTIONS } from "../known-options.js";
import { findConversation, findRun } from "../logs/find.js";
import { appendRescoring } from "../scoring/save.js";
import { driveAndScore } from "./drive-and-score.js";
import { newRunId, settingsOf, startHere } from "./new-run.js";
import type { ReplayOptions } from "./options.js";
import { conversationSeed } from "./plan.js";

/** Where to branch, and how to go on. */
export interface ForkOptions extends ReplayOptions {
  /** The last turn to keep. */
  at: number;
  seed?: number;
}

function connectAs(source: RunHeader, options: ReplayOptions): Promise<Connection> {
  if (source.settings.voice === "imported")
    throw new InputError("An imported conversation has no scenario to go on with.");
  return reconnect(source, options);
}

function settingsFrom(
  source: RunHeader,
  options: ReplayOptions,
  connection: Connection,
): RunSettings {
  const { seed, trials, shard, fallback, prices } = source.settings;
  const settings = settingsOf(
    {
      ...options,
      seed,
      trials,
      shard,
      fallback: options.fallback ?? fallback,
      prices: options.prices ?? prices,
    },
    connection.described,
  );
  return options.rubric ? settings : { ...settings, rubric: rubricOf(source) };
}

/** The plan stays as it was logged, so that the messages still fit it. The truth is as it was corrected. */
async function inheritTruth(
  log: Log,
  id: string,
  { rubric }: RunSettings,
  source: RunHeader,
): Promise<void> {
  const { corrections = [] } = source.saved ?? {};
  if (corrections.length > 0) await appendRescoring(log, id, { rubric, corrections });
}

// Written before the run itself, so that no run ever exists without what it inherits.
function inherit(log: Log, id: string, source: Conversation, turns: number): Promise<void> {
  return log.append(streamOf.conversation(id), 0, [
    encodeEvent(inheritance(source, turns), new Date()),
  ]);
}

/** Keeps the first turns of a conversation and goes on from there, as a new run with a fresh user. */
export async function forkConversation(
  conversation: string,
  options: ForkOptions,
): Promise<RunResult> {
  checkOptionNames<ForkOptions>(options, { ...REPLAY_OPTIONS, at: true, seed: true });
  const { log, at } = options;
  const state = await readState(log, await findConversation(log, conversation));
  const source = conversationOf(state);
  if (!Number.isInteger(at) || at < 0 || at > source.turns.length) {
    throw new InputError(
      `${source.id} has ${source.turns.length} turns, so it cannot be forked at ${at}.`,
    );
  }
  const run = await readRunHeader(log, source.runId);

  return withConnection(await connectAs(run, options), async (connection) => {
    const { scenario, trial, student } = source;
    const seed =
      options.seed === undefined
        ? source.seed
        : conversationSeed(options.seed, scenario.name, trial, student);
    const settings: RunSettings = {
      ...settingsFrom(run, options, connection),
      seed: options.seed ?? run.settings.seed,
      trials: 1,
      shard: undefined,
      origin: { kind: "fork", of: [source.id] },
    };
    const id = newRunId();
    await inherit(log, conversationId(id, 1), source, at);
    await inheritTruth(log, id, settings, run);
    const conversations = [{ number: 1, trial, seed, student: student?.id }];
    await startHere(log, {
      id,
      settings,
      plan: [{ ...state.plan.frozen, scenario, conversations }],
    });

    const engine = ({ target, models }: RunSettings): string =>
      `${target.name} ${models.target?.name}`;
    if (engine(settings) === engine(run.settings)) {
      await restoreFork(await readPlanned(log, conversationId(id, 1)), state, {
        ...connection.drive,
        log,
      });
    }
    return driveAndScore(id, connection, options);
  });
}

/**
 * Sends a run's logged user messages to a target again, as a new run. The simulator is called only
 * for messages that the run lacks, and where an examiner asks other questions than before.
 */
export async function replayRun(
  run: string | undefined,
  options: ReplayOptions,
): Promise<RunResult> {
  checkOptionNames(options, REPLAY_OPTIONS);
  const { log } = options;
  const source = await readRun(log, (await findRun(log, run)).id);
  return withConnection(await connectAs(source, options), async (connection) => {
    const id = newRunId();
    const origin = { kind: "replay" as const, of: [source.id] };
    const settings = { ...settingsFrom(source, options, connection), origin };
    let unfinished = 0;
    for await (const conversation of replay(log, source.id)) {
      if (conversation.status !== "completed") unfinished += 1;
      await inherit(
        log,
        conversationId(id, conversation.number),
        conversation,
        conversation.turns.length,
      );
    }
    if (unfinished > 0 && settings.voice === "model") {
      options.onWarning?.(
        `Run ${source.id} left ${unfinished} of its conversations short, so the model will be called for the messages that they lack.`,
      );
    }
    await inheritTruth(log, id, settings, source);
    await startHere(log, { id, settings, plan: source.plan });
    return driveAndScore(id, connection, options);
  });
}
