import { z } from "zod";
import { correctionSchema } from "./correction.js";

/** All of a way to score a run, so that the last one saved needs none before it. */
export const rescoringSchema = z.object({
  /** With every default filled in. Scorers parse it. */
  rubric: z.record(z.string(), z.unknown()),
  /** Against the scenarios as they were logged. */
  corrections: z.array(correctionSchema),
  /** Whose stored answers count. Without the field, those that the run last had. */
  answerers: z.object({ reader: z.string().optional(), judge: z.string().optional() }).optional(),
});

/** The way in which a run is reported since it was rescored and saved. */
export interface SavedRescoring extends z.infer<typeof rescoringSchema> {
  /** An ISO 8601 time. */
  at: string;
}
