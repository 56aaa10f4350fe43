import {
  type Conversation,
  type ConversationDetail,
  readRunHeader,
  replay,
} from "@doubleblind/core";
import { conversationOf, readState } from "@doubleblind/core/internal";
import { factTimelines } from "@doubleblind/scorers";
import { findConversation, findRun } from "../logs/find.js";
import { type RescoreOptions, scoreOptionsOf } from "./rescore.js";
import { openScoring, type Scoring } from "./score-run.js";

async function detailOf(logged: Conversation, scoring: Scoring): Promise<ConversationDetail> {
  const result = await scoring.score(logged);
  const conversation = scoring.corrected(logged);
  return { conversation, result, timelines: factTimelines(conversation, scoring.rubric) };
}

/** One conversation, by `RUN-NUMBER` or by its number in the latest run. No judge is called. */
export async function conversationDetail(
  name: string,
  options: RescoreOptions,
): Promise<ConversationDetail> {
  const { log } = options;
  const plan = await findConversation(log, name);
  const run = await readRunHeader(log, plan.runId);
  const scoring = await openScoring(log, run, scoreOptionsOf({ ...options, offline: true }));
  return detailOf(conversationOf(await readState(log, plan)), scoring);
}

/** Every conversation of a run, one at a time. No judge is called. */
export async function* conversationDetails(
  run: string | undefined,
  options: RescoreOptions,
): AsyncGenerator<ConversationDetail> {
  const { log } = options;
  const header = await findRun(log, run);
  const scoring = await openScoring(log, header, scoreOptionsOf({ ...options, offline: true }));
  for await (const conversation of replay(log, header.id))
    yield await detailOf(conversation, scoring);
}
