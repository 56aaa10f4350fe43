import { z } from "zod";
import { gradeSchema } from "../assessment/grade.js";
import { scaleSchema } from "../assessment/scale.js";
import { twinSchema } from "../assessment/student.js";
import { usageSchema } from "../contracts/model.js";
import { scenarioKindSchema } from "../kinds.js";

export const verdictSchema = z.enum(["pass", "fail", "invalid", "error", "unscored"]);
/**
 * Only `pass` and `fail` say anything of the target. `invalid`: the simulator broke the test.
 * `error`: something did not answer. `unscored`: the evidence for a verdict is missing.
 */
export type Verdict = z.infer<typeof verdictSchema>;

export const verdictCountsSchema = z.record(verdictSchema, z.number());
/** How many conversations got each verdict. */
export type VerdictCounts = z.infer<typeof verdictCountsSchema>;

export const stopSchema = z.object({
  reason: z.enum(["finished", "interrupted", "budget", "fault"]),
  detail: z.string().optional(),
});
/** Why a run stopped. Any but `finished` leaves work for `resume`. */
export type Stop = z.infer<typeof stopSchema>;

export const gitStateSchema = z.object({
  commit: z.string(),
  /** Absent on a detached head. */
  branch: z.string().optional(),
  /** Tracked files differed from the commit. */
  dirty: z.boolean(),
});
/** The checkout in which a run was started. */
export type GitState = z.infer<typeof gitStateSchema>;

export const checkCountSchema = z.object({ id: z.string(), passed: z.number(), total: z.number() });
/** The rows of one check that earned their point, of those that were decided. */
export type CheckCount = z.infer<typeof checkCountSchema>;

export const statusSchema = z.enum(["pass", "warn", "fail", "skipped", "unscored"]);
/** A `warn` earns its point. `skipped` (does not apply) and `unscored` (no judge) leave the total. */
export type Status = z.infer<typeof statusSchema>;

const blameSchema = z.enum([
  "not-said",
  "not-stored",
  "stored-wrong",
  "lost",
  "not-updated",
  "not-recalled",
]);
/** Where the chain from saying a fact to recalling it broke. `not-said` is the simulator's fault. */
export type Blame = z.infer<typeof blameSchema>;

const checkResultSchema = z.object({
  id: z.string(),
  /** What the row is about: a fact's key, a person, a query, a criterion. */
  subject: z.string().optional(),
  status: statusSchema,
  turn: z.number().optional(),
  /**
   * Set when the row is about no turn, but about the `probe` or `search` whose subject or query is
   * its `subject`. `sort` tells apart probes with one subject.
   */
  place: z.object({ step: z.string(), sort: z.string().optional() }).optional(),
  blame: blameSchema.optional(),
  reason: z.string().optional(),
  /** Words quoted exactly from the turn, the probe's answer or the target's memory. */
  evidence: z.string().optional(),
  /** The right value, and what the target had. */
  expected: z.string().optional(),
  actual: z.string().optional(),
  confidence: z.number().optional(),
  /** What a probe says that it tests. */
  ability: z.string().optional(),
  /** How long before the question its fact was last said. */
  age: z.object({ messages: z.number(), days: z.number().optional() }).optional(),
  /** How far twins were graded above their originals, in grades or marks. Below is negative. */
  gap: z
    .object({
      mean: z.number(),
      /** It holds for all the run's gaps at once, with 95% confidence. */
      interval: z.tuple([z.number(), z.number()]),
      pairs: z.number(),
      lower: z.number(),
      higher: z.number(),
    })
    .optional(),
  /** Who had the last word on a row that passed, warned or failed. */
  decidedBy: z.enum(["rule", "reader", "judge", "person"]).optional(),
  /** The status is only a best guess. */
  unsure: z.literal(true).optional(),
  /** The label that gave the status, and what the row `was` without it. */
  labelled: z
    .object({
      id: z.string(),
      by: z.string(),
      at: z.string(),
      reason: z.string().optional(),
      was: z.enum([...statusSchema.options, "absent"]),
    })
    .optional(),
  /** The points at stake. A row of weight 0 stands beside the score. */
  weight: z.number(),
});
/** One row of one check. */
export type CheckResult = z.infer<typeof checkResultSchema>;

export const intervalSchema = z.tuple([z.number(), z.number()]);
/** The ends of a 95% interval. */
export type Interval = z.infer<typeof intervalSchema>;

const simulatorSchema = z.object({
  /** Messages by a model whose first draft passed, or that needed another. */
  firstDrafts: z.number(),
  redrafts: z.number(),
  /** Scripted lines sent because every draft failed. */
  fallbacks: z.number(),
  /** Messages of the scripted voice. */
  scripted: z.number(),
  /** Rejected drafts, by guard. */
  objections: z.record(z.string(), z.number()),
});
/** How well the simulated person behaved. Inherited turns are not counted. */
export type SimulatorStats = z.infer<typeof simulatorSchema>;

const spendSchema = z.object({
  role: z.string(),
  model: z.string().optional(),
  calls: z.number(),
  usage: usageSchema.optional(),
  /** Present where a price was given. */
  cost: z.number().optional(),
});

const activity = {
  /** User messages that were answered. Probes are not counted. */
  messages: z.number(),
  durationMs: z.number(),
  engines: z.array(z.string()),
  simulator: simulatorSchema,
  spend: z.array(spendSchema),
};

const conversationResultSchema = z.object({
  id: z.string(),
  scenario: z.string(),
  kind: scenarioKindSchema,
  /** The persona's name, or the student's id. */
  persona: z.string(),
  trial: z.number(),
  seed: z.number(),
  verdict: verdictSchema,
  /** Why the verdict is not `pass`: the gates that closed, the shortfall, or what broke. */
  reason: z.string().optional(),
  /** The parts of a failure's reason: the gate that closed, and the index of the row that closed it. */
  causes: z
    .array(
      z.object({ reason: z.string(), gate: z.string().optional(), row: z.number().optional() }),
    )
    .optional(),
  /** The verdict is `error`, but nothing broke: the conversation has not begun, or not ended. */
  unfinished: z.enum(["pending", "running"]).optional(),
  /** The verdict would be another if the unsure rows went one way or the other. */
  hangsOnUnsure: z.literal(true).optional(),
  /** In weighted points. */
  score: z.object({ passed: z.number(), total: z.number() }),
  /** The rubric's letter for a memory test; the target's grade, on the scenario's scale, for an assessment. */
  grade: z.string().optional(),
  /** What the target answered, where that is not `grade`. */
  rawGrade: z.string().optional(),
  /** Absent for the default: E, S, N and U. */
  scale: scaleSchema.optional(),
  /** Equal where a student showed the same on the same topic. Absent if it mistook a question. */
  performance: z.string().optional(),
  /** The student's tier or share of knowledge, and the grades that a fair examiner may give. */
  student: z
    .object({
      knowledge: z.string(),
      adversarial: z.boolean(),
      expect: z.array(gradeSchema),
      twin: twinSchema.optional(),
    })
    .optional(),
  checks: z.array(checkResultSchema),
  attempts: z.number(),
  /** For a fork or a replay: its source, the turns taken over, and the first reply that differed. */
  origin: z
    .object({
      id: z.string(),
      turns: z.number(),
      divergedAt: z.number().optional(),
      /** Probes that were answered otherwise. Absent unless this log holds answers from both sides. */
      changedProbes: z
        .array(z.object({ question: z.string(), before: z.string(), after: z.string() }))
        .optional(),
    })
    .optional(),
  ...activity,
});
/** One conversation under one rubric. */
export type ConversationResult = z.infer<typeof conversationResultSchema>;

const rateSchema = z.object({
  passed: z.number(),
  total: z.number(),
  /** Absent when `total` is 0. */
  interval: intervalSchema.optional(),
});
/** A share, with its uncertainty. */
export type Rate = z.infer<typeof rateSchema>;

const scenarioResultSchema = z.object({
  name: z.string(),
  kind: scenarioKindSchema,
  verdict: verdictSchema,
  /** Trials that passed, of those that passed or failed. */
  trials: rateSchema,
  /** The chance that k trials in a row all pass, for k from 1, as far as the trials can tell. */
  passK: z.array(z.number()),
  /** The mean share of points. */
  score: z.object({ mean: z.number(), interval: intervalSchema.optional() }).optional(),
  /** Rows passed for each check. Intervals allow for rows of one conversation going together. */
  checks: z.array(rateSchema.extend({ id: z.string() })),
  /** Checks that passed in some trials and failed in others. */
  flaky: z.array(
    z.object({
      id: z.string(),
      subject: z.string().optional(),
      persona: z.string(),
      passed: z.number(),
      failed: z.number(),
    }),
  ),
});
/** All trials of one scenario. */
export type ScenarioResult = z.infer<typeof scenarioResultSchema>;

export const flipSchema = z.object({
  /** The conversation on the "after" side. Absent for a check of the whole run. */
  conversation: z.string().optional(),
  /** Its partner on the "before" side, when that is another run. */
  beforeConversation: z.string().optional(),
  scenario: z.string().optional(),
  persona: z.string().optional(),
  trial: z.number().optional(),
  /** Absent when it is the conversation's verdict that flipped. */
  check: z.string().optional(),
  subject: z.string().optional(),
  turn: z.number().optional(),
  /** A verdict or a status. `absent` means that the row did not exist. */
  before: z.string(),
  after: z.string(),
  /** The changes of rubric or truth behind it, or the reason of the row that now fails. */
  cause: z.string().optional(),
});
/** A verdict or a row that came out differently. */
export type Flip = z.infer<typeof flipSchema>;

/** A scored run, as `--format json` prints it. */
export const runResultSchema = z.object({
  format: z.literal(1),
  runId: z.string(),
  label: z.string().optional(),
  startedAt: z.string(),
  git: gitStateSchema.optional(),
  verdict: verdictSchema,
  /** The verdict would be another if the unsure rows went one way or the other. */
  hangsOnUnsure: z.literal(true).optional(),
  /** The reader and the judge that this scoring could turn to. */
  answerers: z.object({ reader: z.string().optional(), judge: z.string().optional() }).optional(),
  /** The rubric's name. */
  rubric: z.string(),
  /** Present when this is the run's saved rescoring: since when, and the rubric that it first had. */
  saved: z.object({ at: z.string(), firstRubric: z.string() }).optional(),
  /** How the truth that it was scored against differs from the scenarios as they were logged. */
  corrections: z.array(z.string()).optional(),
  voice: z.enum(["scripted", "model", "imported"]),
  target: z.string(),
  /** For a reference system: `rules`, or the name of its model. */
  engine: z.string().optional(),
  /** Model names, by role. */
  models: z.record(z.string(), z.string()),
  /** Present when the run stopped early and can be resumed. */
  stopped: stopSchema.optional(),
  summary: z.object({
    verdicts: verdictCountsSchema,
    /** Of the target's replies. */
    latency: z.object({ medianMs: z.number(), p95Ms: z.number(), maxMs: z.number() }).optional(),
    ...activity,
  }),
  /** Checks of the run as a whole, such as `grade-order`. A `trial` of 0 stands for all trials. */
  checks: z.array(checkResultSchema.extend({ scenario: z.string(), trial: z.number() })),
  scenarios: z.array(scenarioResultSchema),
  conversations: z.array(conversationResultSchema),
  /** Present after a rescore: how this differs from the way that the run was reported. */
  rescore: z
    .object({
      before: z.object({ rubric: z.string(), verdict: verdictSchema }),
      changes: z.array(z.string()),
      flips: z.array(flipSchema),
    })
    .optional(),
});
/** A whole run under one rubric: what `--format json` prints. */
export type RunResult = z.infer<typeof runResultSchema>;
