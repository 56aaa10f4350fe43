import { isIP } from "node:net";

/**
 * Whether a request's Host header names this server. A hostile site can point its own name at
 * loopback and read the answers, but it cannot make a browser send an address or `localhost`.
 */
export function isOwnHost(header: string | undefined, listening: string): boolean {
  const [, bracketed, plain] = /^(?:\[([^\]]+)\]|([^:]+))(?::\d+)?$/.exec(header ?? "") ?? [];
  const name = (bracketed ?? plain)?.toLowerCase();
  if (!name) return false;
  if (name === "localhost" || name === listening.toLowerCase()) return true;
  const everywhere = listening === "0.0.0.0" || listening === "::";
  return everywhere ? isIP(name) !== 0 : name === "127.0.0.1" || name === "::1";
}
