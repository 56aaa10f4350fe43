import { z } from "zod";

export const rowNameSchema = z.object({
  check: z.string(),
  subject: z.string().optional(),
  turn: z.number().optional(),
  /** Where several rows are alike in all that: which of them, from 1, and of how many. */
  nth: z.number().optional(),
  of: z.number().optional(),
});
/** Tells one row of a conversation from its others. */
export type RowName = z.infer<typeof rowNameSchema>;

/** What a person said of a row. */
export interface Label {
  id: string;
  conversation: string;
  row: RowName;
  status: "pass" | "fail";
  by: string;
  /** An ISO 8601 time. */
  at: string;
  reason?: string;
  /** The row was drawn at random, so it tells of the error rate as a chosen one cannot. */
  random?: true;
}

/** A label that was given or withdrawn. It `stands` unless a later one is about the same row. */
export interface LabelChange extends Omit<Label, "status"> {
  status: Label["status"] | "withdrawn";
  stands: boolean;
}

export const rowKey = ({ check, subject, turn, nth = 1 }: RowName): string =>
  JSON.stringify([check, subject, turn, nth]);
