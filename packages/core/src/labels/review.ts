import type { CheckResult, ConversationResult, Rate, Verdict } from "../results/run-result.js";
import type { Label, RowName } from "./label.js";

/** A row that waits for a person. */
export interface ReviewItem extends Pick<ConversationResult, "scenario" | "persona" | "trial"> {
  conversation: string;
  name: RowName;
  row: CheckResult;
  /** What must be so for the check to pass. */
  description?: string;
  /** It is of the random sample. Otherwise its conversation's verdict hangs on it. */
  random?: true;
}

/** Which row to label, and how. `subject`, `turn` and `nth` are needed only to tell rows apart. */
export interface LabelInput
  extends Omit<RowName, "of">,
    Pick<Label, "reason" | "random">,
    Partial<Pick<Label, "by">> {
  status: Label["status"] | "withdrawn";
}

/** What a label did to its conversation. */
export interface LabelOutcome {
  row: RowName;
  before: Verdict;
  result: ConversationResult;
}

/** How often one answerer gave the status that people gave. */
export interface Agreement {
  /** Absent for all checks together. */
  check?: string;
  decidedBy: "rule" | "reader" | "judge";
  /** On rows of the random sample, which alone estimate an error rate. */
  random: Rate;
  /** On all other labelled rows: the unsure, and those that somebody picked. */
  chosen: Rate;
}

/** A log that is open to labels, as the viewer uses it. Bad input is an `InputError`. */
export interface Review {
  /** The unsure rows on which a verdict hangs, and then what is left of the random sample. */
  queue(run?: string): Promise<ReviewItem[]>;
  label(conversation: string, label: LabelInput): Promise<LabelOutcome>;
  agreement(run?: string): Promise<Agreement[]>;
  /** Waits until listings show the verdicts that follow. Call it before the log is closed. */
  close(): Promise<void>;
}
