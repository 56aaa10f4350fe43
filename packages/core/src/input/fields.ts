import { z } from "zod";

/** Hard limits on what a file may hold, far above real use. */
export const LIMITS = { textLength: 100_000, scheduleLength: 10_000, assessmentTurns: 200 };

/** Text in one Unicode form, however the file was saved. */
export const text = z
  .string()
  .trim()
  .normalize("NFC")
  .min(1, "must not be empty")
  .max(LIMITS.textLength);

/** Text that a person may well write as a number, such as an age. */
export const scalarText = z.union([
  text,
  z.number().transform(String),
  z.boolean().transform(String),
]);

/** A list, or its one item alone. */
export const listOf = <T extends z.ZodType>(item: T) =>
  z.preprocess((input) => (Array.isArray(input) ? input : [input]), z.array(item));

/** Counts from 1. */
export const position = z.int().min(1);
