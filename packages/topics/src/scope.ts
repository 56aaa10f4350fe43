import { checkSeed, type Offered, oneOf, wholeNumber } from "./options.js";
import { type Difficulty, difficulties } from "./topic/difficulty.js";

const MOST_PORTIONS = 4;

/** Which topic of a family to make. */
export interface ScopeOptions {
  /** Any whole number. The same options give the same topic. */
  seed: number;
  /** How many questions to ask, from 1 to 4. The default is 3. */
  portions?: number | undefined;
  /** One of `difficulties`. The default is `medium`. */
  difficulty?: Offered<Difficulty> | undefined;
}

export interface Scope {
  seed: number;
  portions: number;
  difficulty: Difficulty;
}

export function scopeOf({ seed, portions = 3, difficulty = "medium" }: ScopeOptions): Scope {
  checkSeed(seed);
  return {
    seed,
    portions: wholeNumber("portions", portions, 1, MOST_PORTIONS),
    difficulty: oneOf("difficulty", difficulty, difficulties),
  };
}
