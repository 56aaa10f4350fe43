import type { Conversation, ConversationResult, Label, Prices } from "@doubleblind/core";
import type { Judgements, JudgeRequest } from "@doubleblind/questions";
import { Round } from "@doubleblind/questions/internal";
import type { Check } from "../check.js";
import { scoringOf } from "../kinds.js";
import { withLabels } from "../labels/with-labels.js";
import { asGradedBy } from "../rubric/grading.js";
import { parseRubric } from "../rubric/parse.js";
import type { RubricInput } from "../rubric/schema.js";
import { activityOf } from "./activity.js";
import { CheckCache } from "./check-cache.js";
import { requireConversation } from "./plain-messages.js";
import { gradeOf, pointsOf } from "./points.js";
import { runChecks } from "./run-checks.js";
import { hangsOnUnsure } from "./unsure.js";
import { decide } from "./verdict.js";

/** What scoring may use beside the conversation and the rubric. */
export interface ScoreOptions {
  /** Custom checks. Each one runs, unless the rubric turns it off. */
  checks?: readonly Check[];
  /** Stored answers to the `judgeRequests` of this conversation. */
  judgements?: Judgements;
  /** What people have said of its rows, from `readLabels`. Those of other conversations are ignored. */
  labels?: readonly Label[];
  /** Gives each row of `spend` its cost. */
  prices?: Prices;
  /** Shares work with other scorings of the same conversation. It never changes a result. */
  cache?: CheckCache;
}

/** Scores one replayed conversation. It calls nothing, and the same arguments give the same result. */
export function score(
  conversation: Conversation,
  rubric?: RubricInput,
  options: ScoreOptions = {},
): ConversationResult {
  return scoreIn(new Round({ judgements: options.judgements }), conversation, rubric, options);
}

/** Scores with the answers that a round has, and leaves in it the questions that are open. */
export function scoreIn(
  round: Round,
  conversation: Conversation,
  rubric: RubricInput | undefined,
  { checks = [], labels, prices, cache = new CheckCache() }: ScoreOptions,
): ConversationResult {
  requireConversation(conversation);
  const parsed = parseRubric(rubric, { checks });
  const examined = cache.of(asGradedBy(parsed, conversation), parsed.accept);
  const outcomes = withLabels(runChecks(examined, parsed, checks, round), conversation, labels);
  const rows = outcomes.flatMap((outcome) => outcome.rows);
  const points = pointsOf(rows);
  const decision = decide(examined.input, outcomes, points, parsed);
  const hangs = hangsOnUnsure(outcomes, (assumed) => {
    const reached = pointsOf(assumed.flatMap((outcome) => outcome.rows));
    return decide(examined.input, assumed, reached, parsed).verdict;
  });

  const { id, scenario, student, trial, seed, turns, attempts, origin } = conversation;
  const scoring = scoringOf(scenario);
  const lettered = scoring.byPoints && decision.verdict !== "invalid";
  return {
    id,
    scenario: scenario.name,
    kind: scenario.kind,
    persona: student?.id ?? scoring.persona?.(scenario) ?? "user",
    trial,
    seed,
    ...decision,
    ...(hangs && { hangsOnUnsure: true }),
    score: points,
    grade: lettered
      ? gradeOf(points, parsed.grades)
      : turns.findLast((turn) => turn.grade)?.grade?.toString(),
    student: student && {
      knowledge: String(student.knowledge),
      adversarial: student.adversarial,
      expect: student.expect,
    },
    ...scoring.summary?.(examined.input),
    checks: rows,
    attempts,
    origin,
    ...activityOf(conversation, prices),
  };
}

/**
 * Every call to the judge `model` whose answer `score` would look for, each once. An answer can
 * raise a further question, so ask again with the `judgements` so far until nothing is new.
 */
export function judgeRequests(
  conversation: Conversation,
  rubric: RubricInput | undefined,
  { model, ...options }: { model: string } & Pick<ScoreOptions, "checks" | "cache" | "judgements">,
): JudgeRequest[] {
  const round = new Round({ judgements: { model, get: (key) => options.judgements?.get(key) } });
  // A cache of its own: one that holds settled findings would hide their questions.
  scoreIn(round, conversation, rubric, { checks: options.checks });
  return [...round.forJudge.values()];
}
