import {
  type Conversation,
  type ConversationResult,
  type Correction,
  type Log,
  type RunHeader,
  type RunResult,
  readLabels,
  readRunHeader,
  type SavedRescoring,
} from "@doubleblind/core";
import { checkCounts, meanScore, namedCorrection, rubricOf } from "@doubleblind/core/internal";
import { type Answerers, inRounds } from "@doubleblind/questions/internal";
import {
  CheckCache,
  parseRubric,
  type Rubric,
  type RubricInput,
  RunTally,
} from "@doubleblind/scorers";
import { scoreIn } from "@doubleblind/scorers/internal";
import { correctionsFor } from "../truth/corrections.js";
import type { TruthSource } from "../truth/sources.js";
import { type Truth, underTruth } from "../truth/under-truth.js";
import { warnOfDroppedGates } from "./dropped-gates.js";
import { eachConversation } from "./each-conversation.js";
import { originOf } from "./origin.js";
import { type AnswererOptions, answerersOf, noteAnswers } from "./run-answerers.js";

/** How to score a logged run. */
export interface ScoreOptions extends AnswererOptions {
  /** Defaults to the rubric that the run was saved with, or else logged with. */
  rubric?: RubricInput;
  /** Corrected scenarios or topics. A change that would have altered the conversations is refused. */
  scenario?: TruthSource | readonly TruthSource[];
  /** Start from how the run was first scored: with no saved rescoring, and by default no labels. */
  original?: boolean;
  /** A folder that keeps what the rules found in a large run, so that the next scoring is quicker. */
  cacheFolder?: string;
  /** `false` scores the run as if no person had labelled a row. */
  labels?: boolean;
}

/** Scores conversations of one run under one rubric and one truth. */
export interface Scoring {
  rubric: Rubric;
  answerers: Answerers;
  corrections: Correction[];
  /** What is to be said of the corrections that were given. */
  warnings: string[];
  /** A logged conversation as `score` sees it. */
  corrected: Truth;
  score(conversation: Conversation, cache?: CheckCache): Promise<ConversationResult>;
  /** The whole run's result. The answers that it used are noted in the log. */
  finish(totals: RunTally): Promise<RunResult>;
}

const NO_CORRECTIONS: Correction[] = [];

/** What would have to be saved for a run to be reported as this scores it. */
export const rescoringOf = ({
  rubric,
  corrections,
  answerers: { reader, judge },
}: Scoring): Omit<SavedRescoring, "at"> => ({
  rubric: { ...rubric },
  corrections,
  answerers: { reader: reader?.name, judge: judge?.name },
});

export const savedNote = ({ saved, settings }: RunHeader): RunResult["saved"] =>
  saved && { at: saved.at, firstRubric: String(settings.rubric.name ?? "default") };

export async function openScoring(
  log: Log,
  header: RunHeader,
  options: ScoreOptions,
): Promise<Scoring> {
  const { checks, scenario, original } = options;
  const run = original
    ? { ...header, saved: undefined, judgements: [], readings: undefined }
    : header;
  const rubric = parseRubric(options.rubric ?? rubricOf(run), { checks });
  const { corrections, warnings } = scenario
    ? await correctionsFor(log, run, scenario)
    : { corrections: run.saved?.corrections ?? NO_CORRECTIONS, warnings: [] };
  const corrected = underTruth(corrections);
  const saved = options.rubric || scenario ? undefined : savedNote(run);
  const { prices } = run.settings;
  const answerers = await answerersOf(log, run, options);
  const labels = (options.labels ?? !original) ? await readLabels(log, run.id) : [];
  return {
    rubric,
    answerers,
    corrections,
    warnings,
    corrected,
    async score(conversation, cache = new CheckCache()) {
      const result = await inRounds(answerers, (round) =>
        scoreIn(round, corrected(conversation), rubric, { checks, labels, cache, prices }),
      );
      return result.origin ? { ...result, origin: await originOf(log, conversation) } : result;
    },
    async finish(totals) {
      for (const spend of [...(answerers.judge?.used.values() ?? [])].flat())
        totals.addSpend(spend);
      await noteAnswers(log, header, answerers, options);
      const { reader, judge } = answerers;
      const named = (reader ?? judge) && {
        answerers: { reader: reader?.name, judge: judge?.name },
      };
      return {
        ...totals.result(),
        ...named,
        ...(saved && { saved }),
        ...(corrections.length > 0 && { corrections: corrections.map(namedCorrection) }),
      };
    },
  };
}

/** Scores a run from its events. It calls nothing but the reader and the judge that are given. */
export async function scoreRun(log: Log, runId: string, options: ScoreOptions): Promise<RunResult> {
  const run = await readRunHeader(log, runId);
  const scoring = await openScoring(log, run, options);
  for (const warning of scoring.warnings) options.onWarning?.(warning);
  if (options.rubric) warnOfDroppedGates(run, scoring.rubric, options);
  const totals = new RunTally(run, scoring.rubric);
  const scored = eachConversation(
    log,
    run,
    options,
    async (one, cache) => [one, await scoring.score(one, cache)] as const,
  );
  for await (const [conversation, result] of scored) totals.add(conversation, result);
  return scoring.finish(totals);
}

/** The note of a result that the run's stream keeps for listings. */
export function reportedOf({
  verdict,
  summary,
  scenarios,
  conversations,
}: RunResult): NonNullable<RunHeader["reported"]> {
  const score = meanScore(conversations);
  return { verdict, verdicts: summary.verdicts, score, checks: checkCounts({ scenarios }) };
}
