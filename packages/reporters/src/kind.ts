import type { Conversation, RunResult, Scenario } from "@doubleblind/core";
import type { Section } from "./section.js";

/** How a kind of test is reported. */
export interface Presentation<S extends Scenario = Scenario> {
  /** What a transcript calls the simulated person. */
  speaker: string;
  /** Stands before a conversation's grade. */
  gradeWord?: string;
  /** Every check is a gate, so failed rows say why by themselves, and a scorecard would add nothing. */
  failsByRows?: boolean;
  /** Conversations are no trials of one thing, so none is reported with another. */
  unrelated?: boolean;
  /** The score has parts, and these checks are shown beside it even when they earn no points. */
  besideScore?: readonly string[];
  /** What it adds to the report of one scenario. */
  sections?(result: RunResult, scenario: string): Section[];
  /** Stands for `sections`, where all of the kind's scenarios are better read as one. */
  pooled?(result: RunResult, scenarios: readonly string[]): Section[];
  /** What a transcript says before its first turn. */
  preface?(scenario: S, conversation: Conversation): string[];
  /** What the user wants and learns, by message. The target's calls are drawn against it. */
  goals?(scenario: S): { at: number; goal?: string; news?: string }[];
  /** What the target's state is drawn against, turn by turn. */
  criteria?(scenario: S): { id: string; portion: string; description: string }[];
}
