import { CallError } from "@doubleblind/core";
import type { z } from "zod";
import type { Endpoint } from "./endpoint.js";
import { quote } from "./http/secrets.js";
import { refusedInside } from "./refused.js";

/** Reads the body of a 200, which may still be an error, half an answer, or a web page. */
export function readAnswer<T>(body: string, schema: z.ZodType<T>, endpoint: Endpoint): T {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    // Explained below, along with JSON of the wrong shape.
  }
  if (typeof json === "object" && json !== null && "error" in json && json.error) {
    throw refusedInside(json.error);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;

  const said = quote(body, endpoint.connection.secrets);
  const isPage = said.startsWith("<");
  const advice = isPage ? " Check the base URL, which often ends in /v1." : "";
  throw new CallError(`${endpoint.who} sent something other than an answer: "${said}".${advice}`, {
    kind: isPage ? "permanent" : "transient",
  });
}
