import { InputError } from "@doubleblind/core";
import type { ClientConfig } from "pg";

/** Where a database is. */
export interface Address {
  /** For messages: it holds no user, password or parameter. */
  shown: string;
  config: Omit<ClientConfig, "password" | "ssl">;
}

const EXPECTED =
  "A PostgreSQL log is named as postgres://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any of / ? # % in the password, or set PGPASSWORD instead.";

function decodes(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** Reads a URL. One that is refused is not quoted, as nobody knows where its password is. */
export function addressOf(text: string): Address {
  if (!/^postgres(ql)?:\/\//i.test(text) || !URL.canParse(text)) throw new InputError(EXPECTED);
  const url = new URL(text);
  // A bare / ? or # ends the host early, and part of the password is then read as a port or a path.
  const cutShort = url.hash || (url.pathname || url.search).includes("@");
  if (cutShort || !decodes(text)) throw new InputError(EXPECTED);

  return {
    shown: `postgres://${url.host}${url.pathname}`,
    config: {
      connectionString: url.href,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      connectionTimeoutMillis: 10_000,
      fallback_application_name: "doubleblind",
    },
  };
}
