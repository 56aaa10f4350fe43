import { z } from "zod";
import type { HttpHeaders } from "./http/retry-after.js";

/** A server's error as it came. It may echo a key, so it never leaves this package. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly headers: HttpHeaders = {},
    /** It came inside a 200, so the status is our own reading of it. */
    readonly inside = false,
  ) {
    super(`The server answered ${status}.`);
  }
}

const codedSchema = z.object({ code: z.coerce.number().int().min(400).max(599) });
const invalidSchema = z.object({ type: z.literal("invalid_request_error") });

const NO_ROUTE =
  /(?:unexpected|unknown) (?:endpoint|path|route)|(?:model|endpoint|route|path)\b.{0,80}\bnot found/i;

/** An error that came inside a 200. Without a status of its own, it is taken for a gateway's. */
export function refusedInside(error: unknown): Refused {
  const body = JSON.stringify({ error });
  const guessed = NO_ROUTE.test(body) ? 404 : invalidSchema.safeParse(error).success ? 400 : 502;
  return new Refused(codedSchema.safeParse(error).data?.code ?? guessed, body, {}, true);
}
