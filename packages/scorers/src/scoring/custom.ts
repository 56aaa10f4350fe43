import { runResultSchema } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import { z } from "zod";
import type { Check, CheckInput, Finding } from "../check.js";

const rowSchema = runResultSchema.shape.conversations.element.shape.checks.element;
const { status, blame } = rowSchema.shape;

const answerSchema = z.object({
  holds: z.boolean(),
  sure: z.boolean(),
  by: z.enum(["rule", "reader", "judge"]),
  reason: z.string().optional(),
});

const findingsSchema = z.array(
  rowSchema.omit({ id: true, weight: true, labelled: true }).extend({
    fatal: z.boolean().optional(),
    restsOn: z.array(answerSchema).optional(),
    doubt: z
      .object({
        question: z.string(),
        text: z.string(),
        context: z.string().optional(),
        yes: status,
        no: status,
        blame,
      })
      .optional(),
  }),
);

const unscored = (reason: string): Finding[] => [{ status: "unscored", reason }];

/** Runs a user's check. If it is missing or broken, that is no verdict on the target. */
export function runCustom(
  check: Check | undefined,
  input: CheckInput,
  options: object,
  ask: Ask,
): Finding[] {
  if (!check) return unscored("This custom check was not supplied. Name its module again.");
  try {
    const found: unknown[] = [check.run(input, options, ask)].flat();
    const [first] = found;
    if (first instanceof Promise) {
      first.catch(() => undefined);
      return unscored("The check is asynchronous. Its run function must return rows at once.");
    }
    const rows = findingsSchema.safeParse(found);
    if (rows.success) return rows.data;
    return unscored(`The check gave a bad row. ${z.prettifyError(rows.error)}`);
  } catch (error) {
    return unscored(`The check threw: ${messageOf(error)}`);
  }
}
