import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import {
  InputError,
  type LabelInput,
  type LabelOutcome,
  type RunHeader,
  readLabels,
  readRunHeader,
} from "@doubleblind/core";
import {
  type AmendmentEvent,
  amend,
  conversationOf,
  parseInput,
  readState,
} from "@doubleblind/core/internal";
import { z } from "zod";
import { findConversation } from "../logs/find.js";
import { missingChecks } from "../scoring/missing-checks.js";
import { refreshScore } from "../scoring/note-score.js";
import { type RescoreOptions, scoreOptionsOf } from "../scoring/rescore.js";
import { openScoring } from "../scoring/score-run.js";
import { findRow } from "./find-row.js";

const inputSchema = z.strictObject({
  check: z.string(),
  subject: z.string().optional(),
  turn: z.int().min(0).optional(),
  nth: z.int().min(1).optional(),
  status: z.enum(["pass", "fail", "withdrawn"]),
  reason: z.string().trim().max(2000).optional(),
  by: z.string().trim().min(1).max(200).optional(),
  random: z.literal(true).optional(),
});

function currentUser(): string {
  try {
    return userInfo().username;
  } catch {
    // In a container, the user may have no entry in /etc/passwd.
    throw new InputError("This user has no name. Say who gives the label, with --by.");
  }
}

/** Appends a label or a withdrawal, and scores its conversation alone. */
export async function appendLabel(
  name: string,
  input: LabelInput,
  options: RescoreOptions,
): Promise<LabelOutcome & { runId: string }> {
  const { log } = options;
  const wanted = parseInput(inputSchema, input, "label");
  const plan = await findConversation(log, name);
  const run = await readRunHeader(log, plan.runId);
  const conversation = conversationOf(await readState(log, plan));
  const scoreOptions = scoreOptionsOf({ ...options, offline: true, labels: true });
  const scoring = await openScoring(log, run, scoreOptions);
  const { status, random, by = currentUser() } = wanted;
  if (
    status !== "withdrawn" &&
    missingChecks(scoring.rubric, options.checks).includes(wanted.check)
  ) {
    throw new InputError(
      `"${wanted.check}" is a custom check. Name its module with --checks, so that its rows can be found.`,
    );
  }

  const before = await scoring.score(conversation);
  const row = findRow(before, await readLabels(log, run.id), wanted);
  const reason = wanted.reason || undefined;
  const data = { id: randomUUID(), by, reason, row: { conversation: plan.number, ...row } };
  const event: AmendmentEvent =
    status === "withdrawn"
      ? { type: "label.withdrawn", data }
      : { type: "row.labelled", data: { ...data, status, random } };
  await amend(log, run.id, [event]);
  const result = await (await openScoring(log, run, scoreOptions)).score(conversation);
  return { runId: run.id, row, before: before.verdict, result };
}

/**
 * Overrules or confirms one row of a conversation, or with the status `withdrawn` takes a label back.
 * `run` is how the whole run is now listed. No judge is called.
 */
export async function labelRow(
  conversation: string,
  label: LabelInput,
  options: RescoreOptions,
): Promise<LabelOutcome & { runId: string; run: RunHeader["reported"] }> {
  const outcome = await appendLabel(conversation, label, options);
  await refreshScore(options.log, outcome.runId, options);
  return { ...outcome, run: (await readRunHeader(options.log, outcome.runId)).reported };
}
