import type { System } from "../system.js";

/** A question whose answer is computed, from the true system or from a wrong one. */
export interface Problem {
  /** All but `recall` call for reasoning. It ends the criterion's id. */
  skill: "recall" | "apply" | "infer" | "diagnose" | "predict" | "explain" | "compare" | "weigh";
  /** `ask` and `description` may hold choices of wording. */
  ask: string;
  description: string;
  fragment: string;
  /** Worded alike for every system. It has no marker where a wrong answer has the same terms. */
  answer(system: System): { text: string; marker?: string };
  /** What a mistaken student believes. */
  wrong: System;
}
