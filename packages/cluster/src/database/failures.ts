import { LogError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^(ECONNREFUSED|ENOENT)$/, "refused the connection. Check that the server is running there"],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "is on a host that cannot be found. Check its name"],
  [/^28P01$/, "refused the user or the password"],
  [/^3D000$/, "is in a database that does not exist. Create it with `createdb`"],
  [/^53100$/, "cannot grow: the server's disk is full. Free some space and resume"],
  [/^53300$/, "has no connection left. Raise the server's max_connections, or run fewer workers"],
];

/** A network error's name, or the server's SQLSTATE. */
export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

const PASSING_CODES =
  /^(08...|57P0[1235]|53300|40P01|EAI_AGAIN|E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|NOENT|(HOST|NET)UNREACH))$/;
/** The driver gives these no code. */
const PASSING_MESSAGES = /^Connection terminated|^timeout (exceeded|expired)|is not queryable$/;

/** True for what a restart, a failover or a busy moment causes. */
export const willPass = (error: unknown): boolean =>
  PASSING_CODES.test(codeOf(error)) || PASSING_MESSAGES.test(messageOf(error));

/** Puts a driver's or a server's error into words that say what to do. */
export function explain(shown: string, error: unknown): LogError {
  if (error instanceof LogError) return error;
  const code = codeOf(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  const detail = messageOf(error).replace(/\.$/, "") || code;
  // No `cause`: the driver's errors can carry the whole client, password included.
  return new LogError(`The log ${shown} ${cause ?? `failed: ${detail}`}.`);
}
