import type { Blame, CheckResult } from "@doubleblind/core";

/** A planted fault, and what the scorers ought to say of it. */
export interface Fault {
  name: string;
  check: string;
  /** Absent where the check gives none. */
  blame?: Blame;
  /** The default rubric only warns of this fault, so a warning is an alarm too. */
  warns?: true;
}

/** What became of one fault in one conversation. */
export interface Outcome {
  fault: Fault;
  /** The seed, and the student if there is one. */
  where: string;
  /** The fault changed what the system did. The checks have no say in this. */
  showed: boolean;
  /** If it showed, the right row was raised. If not, a row was raised without cause. */
  alarm: boolean;
  /** It showed, and the right row warned where it should have failed. */
  warned?: boolean;
  /** The alarm was only a best guess, which fails no conversation. */
  unsure?: boolean;
}

export function raises({ check, warns }: Fault, { id, status }: CheckResult): boolean {
  return id === check && (status === "fail" || (status === "warn" && warns === true));
}
