import { InputError, type RunHeader } from "@doubleblind/core";
import type { ReconnectOptions } from "@doubleblind/harness";
import { type Connection, isReachable, reconnect } from "@doubleblind/harness/internal";
import type { Limiter } from "@doubleblind/models";
import type { Database } from "../database/database.js";
import type { Limits } from "../shared/dispatch.js";
import { sharedLimiter } from "../shared/limiter.js";

/** What a worker brings of its own, because the log holds no code and no secret. */
export interface WorkerResources
  extends Pick<ReconnectOptions, "baseUrl" | "models" | "env" | "reader"> {
  /** The target that the worker was given, opened once for all runs. */
  own?: Connection;
}

/** A worker must never drive a run's conversations with another system than the run names. */
function ownTarget({ id, settings: { target } }: RunHeader, own?: Connection): Connection {
  const given = own?.described.target;
  if (own && given?.kind === target.kind && given.name === target.name) return own;
  const has = given ? `"${given.name}"` : "none";
  throw new InputError(
    `Run ${id} tests "${target.name}", and this worker has ${has}. A log holds no code and no secret, so start every worker with that target (--target).`,
  );
}

function checkVoices({ id, settings }: RunHeader, { described }: Connection): void {
  for (const role of ["director", "persona", "target", "embedding"]) {
    const [logged, ours] = [settings, described].map(({ models }) => models[role]?.name ?? "none");
    if (logged === ours) continue;
    throw new InputError(
      `The ${role} model of run ${id} is ${logged}, and this worker's is ${ours}.`,
    );
  }
}

/** Opens a run's target and models, paced together with every other worker. */
export async function connectWorker(
  database: Database,
  run: RunHeader,
  limits: Limits,
  { own, baseUrl, models, env, reader }: WorkerResources,
): Promise<Connection> {
  const { target, models: logged } = run.settings;
  const borrowed = isReachable(target) ? undefined : ownTarget(run, own).drive;
  const limiterFor = (endpoint: string, perMinute: number | undefined): Limiter =>
    sharedLimiter(database, endpoint, perMinute);

  // Scoring is the driver's work. A worker needs a judge only to guard a model's drafts.
  const { judge: _judge, ...voices } = logged;
  const guards = run.settings.voice === "model";
  const connection = await reconnect(
    { ...run, settings: { ...run.settings, models: guards ? logged : voices } },
    {
      ...limits,
      target: borrowed?.target,
      baseUrl,
      models,
      env,
      limiterFor,
      reader: logged.reader ? reader : false,
    },
  );
  try {
    checkVoices(run, connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const drive = {
    ...connection.drive,
    secrets: [...(connection.drive.secrets ?? []), ...(borrowed?.secrets ?? [])],
    limiter: limiterFor(`target ${target.name}`, limits.targetRateLimit),
  };
  return { ...connection, drive };
}
