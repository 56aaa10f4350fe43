import { InputError } from "../errors.js";
import { suggest } from "./suggest.js";

/**
 * Throws `InputError` for an option that is not `known`, since JavaScript has no compiler to catch a
 * misspelt one. `prefix` stands before the name in the message, as in `budget.`.
 */
export function refuseUnknownOptions(
  options: object | undefined,
  known: readonly string[],
  prefix = "",
): void {
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value === undefined || known.includes(name)) continue;
    throw new InputError(`Unknown option "${prefix}${name}".${suggest(name, known)}`);
  }
}
