import type { CallError } from "@doubleblind/core";
import { missing, valueAt } from "../paths.js";

/** Without these, an assessment would be scored on criteria that the examiner never reported. */
const isVital = (field: string): boolean => field.startsWith("state.criteria");

/** An examiner may leave a field out until it has a value, so only a path that is never there is wrong. */
export class UnfoundPaths {
  readonly #found = new Set<string>();
  readonly #failures = new Map<string, CallError>();
  #hasEnded = false;

  /** Whether the path has ever led to a null, or to a value that is `usable`. */
  look(
    field: string,
    path: string,
    documents: readonly unknown[],
    usable: (value: unknown) => boolean = () => true,
  ): boolean {
    if (this.#found.has(field)) return true;
    const values = documents.map((document) => valueAt(document, path));
    if (values.some((value) => value === null || (value !== undefined && usable(value)))) {
      this.#found.add(field);
      this.#failures.delete(field);
      return true;
    }
    this.#failures.set(field, missing(field, path, documents.at(-1)));
    return false;
  }

  /** An assessment is over, so every field has had its chance. */
  end(): void {
    this.#hasEnded = true;
    for (const [field, failure] of this.#failures) if (isVital(field)) throw failure;
  }

  warnings(): string[] {
    return [...this.#failures]
      .filter(([field]) => this.#hasEnded || isVital(field))
      .map(([, { message }]) => `A path in the target file has never led anywhere. ${message}`);
  }
}
