import { InputError } from "@doubleblind/core";

/** Editors offer the choices, and any string compiles, as one may come from a file. */
export type Offered<Choice extends string> = Choice | (string & {});

/** Checks a name that may have come from a file or a command line. */
export function oneOf<T extends string>(option: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw new InputError(`Unknown ${option} "${value}". Choose from: ${choices.join(", ")}.`);
}

export function wholeNumber(option: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`"${option}" must be a whole number from ${min} to ${max}, not ${value}.`);
}

export function checkSeed(seed: number): void {
  if (Number.isSafeInteger(seed)) return;
  throw new InputError(`"seed" must be a whole number, such as 7, not ${seed}.`);
}
