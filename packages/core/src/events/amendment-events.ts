import { z } from "zod";
import { rescoringSchema } from "../corrections/saved.js";
import { rowNameSchema } from "../labels/label.js";
import { runEvents } from "./run-events.js";

/** `id` tells an event from every other, in whatever log it was written. */
const identified = z.object({ id: z.string() });
const signed = identified.extend({ by: z.string(), reason: z.string().optional() });

/** A row is named by its conversation's number, which a merge of shards keeps. */
const row = rowNameSchema.extend({ conversation: z.number() });

/** The events of a run's amendments: what was said of it afterwards. docs/log.md describes each. */
export const amendmentEvents = {
  "row.labelled": signed.extend({
    row,
    status: z.enum(["pass", "fail"]),
    random: z.literal(true).optional(),
  }),
  "label.withdrawn": signed.extend({ row }),
  "rescoring.saved": identified.extend(rescoringSchema.shape),
  /** No amendment, but a note for listings: the score with so many, when the run's stream had `seq` events. */
  "amendments.scored": identified.extend({
    amendments: z.number(),
    seq: z.number(),
    reported: runEvents["run.scored"],
  }),
};
