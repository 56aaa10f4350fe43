import type { MemoryScenario } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import type { Fault } from "../fault.js";
import type { MemorySystem, Tape } from "./tape.js";
import type { Truth } from "./truth.js";

/** One life, told in the same words to the companion without the fault and with it. */
export interface Pair {
  life: MemoryScenario;
  truths: readonly Truth[];
  clean: Tape;
  faulty: Tape;
}

export interface MemoryFault extends Fault {
  /** The methods that differ from the companion's own. They know nothing of the scenario. */
  plant(companion: MemorySystem, random: Random): Partial<MemorySystem>;
  /** The facts, people, queries or questions that the fault spoiled, as rows name them. */
  spoiled(pair: Pair): string[];
}

export function factsWhere(test: (truth: Truth, pair: Pair) => boolean): MemoryFault["spoiled"] {
  return (pair) => pair.truths.filter((truth) => test(truth, pair)).map(({ key }) => key);
}

/** Names that no generated life holds. */
export const INVENTED = ["Thaddeus", "Marguerite", "Ignatius", "Philippa", "Cornelius", "Winifred"];

export function isQuestion(message: string): boolean {
  return /^[^.!]*\?$/.test(message);
}
