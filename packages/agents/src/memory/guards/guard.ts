import type { MemoryScenario, Objection } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";

/** Where in a memory test a draft stands. */
export interface Moment {
  scenario: MemoryScenario;
  turn: number;
  /** The target's last reply. */
  previous?: string;
}

export type Guard = (draft: string, moment: Moment, ask: Ask) => Objection[];
