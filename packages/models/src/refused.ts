import { z } from "zod";
import type { HttpHeaders } from "./http/failures.js";

/** A server's error as it came. It may echo a key, so it never leaves this package. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly headers: HttpHeaders = {},
  ) {
    super(`The server answered ${status}.`);
  }
}

const codedSchema = z.object({ code: z.coerce.number().int().min(400).max(599) });
const invalidSchema = z.object({ type: z.literal("invalid_request_error") });

/** An error that came inside a 200. Without a status of its own, it is taken for a gateway's. */
export function refusedInside(error: unknown): Refused {
  const status =
    codedSchema.safeParse(error).data?.code ?? (invalidSchema.safeParse(error).success ? 400 : 502);
  return new Refused(status, JSON.stringify({ error }));
}
