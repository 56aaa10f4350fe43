import { z } from "zod";

export const text = z.string().trim().normalize("NFC").min(1, "must not be empty").max(10_000);

const scalar = z.union([text, z.number().transform(String), z.boolean().transform(String)]);

/** A list of texts, or its one item alone. */
export const texts = z.union([z.array(scalar), scalar.transform((one) => [one])]);

/** A record's own entry. Keys are users' text, and may be `constructor`. */
export function entryOf<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
