import type { CheckResult, Conversation, ConversationResult } from "@doubleblind/core";
import type { Grading } from "@doubleblind/core/internal";
import type { Check, CheckInput, Finding, RunCheck, ScenarioCheck } from "./check.js";

/** How a kind of test is scored. */
export interface Scoring<Input extends CheckInput = CheckInput> {
  /** In the order of the report. A check that names no `kind` may be listed by several. */
  checks: readonly Check[];
  /** The checks across the conversations of one trial. */
  runChecks?: readonly RunCheck[];
  /** The checks across all of a scenario's trials. */
  scenarioChecks?: readonly ScenarioCheck[];
  /** The rows of a check that is made for another kind. Without them, the check is left out. */
  inapplicable?: Finding[];
  /** Points for each row of a check that names no weight. */
  weight: number;
  /** The rubric's thresholds that bear on the verdict. */
  thresholds: readonly ("pass" | "minSaid")[];
  /** The points are the test: they earn the rubric's letter, and without any there is no verdict. */
  byPoints?: boolean;
  /** A row with a subject is the same row in another result, whatever its turn. */
  rowsBySubject?: boolean;
  /** Who speaks, where that is no student. */
  persona?(scenario: Input["scenario"]): string;
  /** The names under which a rubric may `accept` further answers. */
  acceptKeys?(scenario: Input["scenario"]): string[];
  /** What a rubric's judge is shown as true at a turn, if it asks. Any JSON. */
  truth?(input: Input, turn: number): unknown;
  /** Why the simulator's side was no fair test, if it was not. */
  simulatorFault?(input: Input, rows: readonly CheckResult[], minSaid: number): string | undefined;
  /** What the target would have had to show for a pass, if it did not. */
  missingEvidence?(input: Input): string | undefined;
  /** The conversation, if its grade were read on another scale or by other cut-offs. */
  regraded?(conversation: Omit<Input, "accept">, grading: Grading): Conversation;
  /** What a result says of a student and the grade that the target gave. */
  summary?(input: Input): Partial<ConversationResult>;
  warnings?: readonly RunWarning[];
}

/** Looks in a run's rows for a reason to doubt them. It may read the conversations again. */
type RunWarning = (
  rows: readonly CheckResult[],
  conversations: () => AsyncIterable<Conversation>,
) => Promise<string | undefined>;
