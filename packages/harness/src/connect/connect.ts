import { InputError, type Model, type RunHeader, type RunSettings } from "@doubleblind/core";
import type { DriveOptions } from "@doubleblind/runner";
import { ambientSecrets } from "./ambient-secrets.js";
import {
  type Endpoint,
  limiterOf,
  type ModelChoices,
  type ModelRole,
  type ModelSource,
  openModels,
} from "./models.js";
import { REDACTED } from "./public-url.js";
import { loggedReader, readerOf } from "./reader.js";
import { REFERENCES } from "./references.js";
import { isSameTarget } from "./same-target.js";
import { openTarget, type TargetOptions } from "./target.js";

/** A target and the models around it, open and ready. */
export interface Connection {
  /** What the runner needs of them. */
  drive: Pick<
    DriveOptions,
    "target" | "models" | "reader" | "secrets" | "env" | "onWarning" | "limiter" | "timeoutMs"
  >;
  judge?: Model;
  /** What the log may say of them. */
  described: Pick<RunSettings, "target" | "models" | "voice">;
  close(): Promise<void>;
}

/** Opens a target and its models. Nothing is called. */
export async function connect(
  options: TargetOptions & ModelChoices & { signal?: AbortSignal },
): Promise<Connection> {
  const models = openModels(options);
  const reader = await readerOf(options);
  // A model that cannot be had should stop a run before anything is paid for.
  await reader?.answer([], { signal: options.signal });
  const { target, described, secrets, secretFields, close } = await openTarget(options, models);
  const { director, persona, judge } = models;
  const paced = options.targetRateLimit !== undefined || options.limiterFor !== undefined;
  const { env = process.env, onWarning } = options;
  const all = [...new Set([...models.secrets, ...secrets, ...ambientSecrets(env, process.env)])];
  return {
    drive: {
      target,
      models: { director, persona, judge },
      reader,
      secrets: all,
      env: { ...env, ...secretFields },
      onWarning,
      limiter: paced
        ? limiterOf(options, `target ${described.name}`, options.targetRateLimit)
        : undefined,
      timeoutMs: options.timeoutMs,
    },
    judge,
    described: {
      target: described,
      models: { ...models.described, ...(reader && { reader: { name: reader.name } }) },
      voice: persona ? "model" : "scripted",
    },
    close,
  };
}

/** Options that default to what a logged run used. */
export interface ReconnectOptions extends Partial<TargetOptions>, ModelChoices {
  /**
   * Replaces the endpoint of every model that is taken from the log. A function chooses for each
   * role, and is given the logged endpoint unless that held a secret.
   */
  baseUrl?: string | ((role: ModelRole, logged?: string) => string | undefined);
  /**
   * The target that a config `file` names. It stands in for `target` only where the log cannot open
   * the run's own, and only if it is that same target.
   */
  configured?: { target: string; file: string };
}

/** Whether a logged target can be opened again without being named: it needs no code and no secret. */
export function isReachable({ kind, name }: RunSettings["target"]): boolean {
  return kind === "reference" || (kind === "url" && !name.includes(REDACTED));
}

function nameItAgain({ id, settings }: RunHeader, { configured }: ReconnectOptions): InputError {
  const { kind, name } = settings.target;
  const what = kind === "file" ? " through a target file" : "";
  const other = configured ? `, but ${configured.file} names another target` : "";
  const flag = `--target ${kind === "url" ? "URL" : "FILE"}`;
  return new InputError(
    `Run ${id} tested "${name}"${what}${other}. A log holds no code and no secret, so name the target again: ${flag}.`,
  );
}

function unnamedTarget(run: RunHeader, options: ReconnectOptions): string {
  if (isReachable(run.settings.target)) return run.settings.target.name;
  const target = options.configured?.target;
  if (target === undefined || REFERENCES.has(target)) throw nameItAgain(run, options);
  return target;
}

/** Opens what a logged run used, apart from whatever `options` name instead. */
export async function reconnect(run: RunHeader, options: ReconnectOptions): Promise<Connection> {
  const { env = process.env, models = {} } = options;
  const target = options.target ?? unnamedTarget(run, options);

  const logged = (role: ModelRole): Endpoint | undefined => {
    const endpoint = run.settings.models[role];
    if (!endpoint) return undefined;
    const usable = endpoint.baseUrl?.includes(REDACTED) ? undefined : endpoint.baseUrl;
    const baseUrl =
      (typeof options.baseUrl === "function" ? options.baseUrl(role, usable) : options.baseUrl) ??
      usable;
    // With no endpoint at all, the prompts would go to a default that this run never named.
    if (baseUrl === undefined && endpoint.baseUrl !== undefined && !env.OPENAI_BASE_URL) {
      throw new InputError(
        `The URL of the ${role} model held a secret. Name it again (--base-url).`,
      );
    }
    return {
      name: endpoint.name,
      baseUrl,
      apiKey: env[`DOUBLEBLIND_${role.toUpperCase()}_API_KEY`] || undefined,
    };
  };
  // Naming the run's own model again must not move it to the default endpoint.
  const again = <T extends ModelSource>(
    role: ModelRole,
    given: T | undefined,
  ): T | Endpoint | undefined => {
    if (given === undefined) return logged(role);
    const named: Endpoint | Model = typeof given === "string" ? { name: given } : given;
    if ("complete" in named || named.baseUrl !== undefined) return given;
    if (named.name !== run.settings.models[role]?.name) return given;
    const known = logged(role);
    return { ...known, name: named.name, apiKey: named.apiKey ?? known?.apiKey };
  };
  const sameTarget = target === run.settings.target.name;
  const connection = await connect({
    ...options,
    target,
    reader: options.reader ?? loggedReader(run.id, run.settings.models.reader?.name),
    models: {
      director: again("director", models.director ?? options.model),
      persona: again("persona", models.persona ?? options.model),
      judge: again("judge", models.judge),
      target: sameTarget ? again("target", models.target) : models.target,
      embedding: sameTarget ? again("embedding", models.embedding) : models.embedding,
    },
  });
  if (options.target !== undefined || isReachable(run.settings.target)) return connection;
  if (isSameTarget(run.settings.target, connection.described.target)) return connection;
  await connection.close();
  throw nameItAgain(run, options);
}

/** Closes the connection however the work ends. */
export async function withConnection<T>(
  connection: Connection,
  work: (open: Connection) => Promise<T>,
): Promise<T> {
  try {
    return await work(connection);
  } finally {
    await connection.close();
  }
}
