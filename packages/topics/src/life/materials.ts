import type { Random } from "@doubleblind/core/internal";
import type { Names } from "./cultures.js";
import type { ValuePool } from "./value-pool.js";

/** What the parts of one life are made from. */
export interface Materials {
  random: Random;
  pool: ValuePool;
  names: Names;
}

/** The person whose life it is. */
export interface Self {
  firstName: string;
  age: number;
}
