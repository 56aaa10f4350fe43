import type { Conversation, ConversationResult, Prices } from "@doubleblind/core";
import type { Check } from "../check.js";
import type { Bench } from "../judges/judge-check.js";
import { type Judgements, type JudgeRequest, requestFor } from "../judges/request.js";
import { majority, readRuling } from "../judges/ruling.js";
import { parseRubric } from "../rubric/parse.js";
import type { RubricInput } from "../rubric/schema.js";
import { activityOf } from "./activity.js";
import { CheckCache } from "./check-cache.js";
import { gradeOf, pointsOf } from "./points.js";
import { runChecks } from "./run-checks.js";
import { decide } from "./verdict.js";

/** What scoring may use beside the conversation and the rubric. */
export interface ScoreOptions {
  /** Custom checks. Each one runs, unless the rubric turns it off. */
  checks?: readonly Check[];
  /** Stored answers to the `judgeRequests` of this conversation. */
  judgements?: Judgements;
  /** Gives each row of `spend` its cost. */
  prices?: Prices;
  /** Shares work with other scorings of the same conversation. It never changes a result. */
  cache?: CheckCache;
}

function benchOf(
  model: string,
  answer: (request: JudgeRequest) => ReturnType<Judgements["get"]>,
): Bench {
  return (inquiry, samples) =>
    majority(
      Array.from({ length: samples }, (_, index) =>
        readRuling(answer(requestFor(model, inquiry, index + 1)), inquiry.sources),
      ),
    );
}

const emptyBench: Bench = () => readRuling(undefined, []);

/** Scores one replayed conversation. It calls nothing, and the same arguments give the same result. */
export function score(
  conversation: Conversation,
  rubric?: RubricInput,
  { checks = [], judgements, prices, cache = new CheckCache() }: ScoreOptions = {},
): ConversationResult {
  const parsed = parseRubric(rubric, { checks });
  const examined = cache.of(conversation, parsed.accept);
  const bench = judgements
    ? benchOf(judgements.model, ({ key }) => judgements.get(key))
    : emptyBench;
  const outcomes = runChecks(examined, parsed, checks, bench);
  const rows = outcomes.flatMap((outcome) => outcome.rows);
  const points = pointsOf(rows);
  const { verdict, reason } = decide(examined.input, outcomes, points, parsed);

  const { id, scenario, student, trial, seed, turns, attempts, origin } = conversation;
  const lettered = scenario.kind === "memory" && verdict !== "invalid";
  return {
    id,
    scenario: scenario.name,
    kind: scenario.kind,
    persona: student?.id ?? (scenario.kind === "memory" ? scenario.persona.name : "user"),
    trial,
    seed,
    verdict,
    reason,
    score: points,
    grade: lettered ? gradeOf(points, parsed.grades) : turns.findLast((turn) => turn.grade)?.grade,
    student: student && {
      knowledge: student.knowledge,
      adversarial: student.adversarial,
      expect: student.expect,
    },
    checks: rows,
    attempts,
    origin,
    ...activityOf(conversation, prices),
  };
}

/** Every call to the judge `model` whose answer `score` would look for, each once. */
export function judgeRequests(
  conversation: Conversation,
  rubric: RubricInput | undefined,
  {
    model,
    checks = [],
    cache = new CheckCache(),
  }: { model: string } & Pick<ScoreOptions, "checks" | "cache">,
): JudgeRequest[] {
  const parsed = parseRubric(rubric, { checks });
  const requests = new Map<string, JudgeRequest>();
  const noteDown = benchOf(model, (request) => {
    requests.set(request.key, request);
    return undefined;
  });
  runChecks(cache.of(conversation, parsed.accept), parsed, checks, noteDown);
  return [...requests.values()];
}
