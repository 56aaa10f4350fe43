import { InputError, type Problem, SchemaError } from "@doubleblind/core";
import { isMap, isScalar, LineCounter, type ParsedNode } from "yaml";
import { z } from "zod";
import { FileError, fileError, type Position, problemLine } from "../file-error.js";
import { LIMITS } from "../limits.js";
import { readText } from "../text/read-text.js";
import { type Placed, readValue } from "./read-value.js";
import { textOf } from "./scalar.js";
import { Slot } from "./slot.js";
import { parseSyntax } from "./syntax.js";

type Fault = readonly [offset: number, cause: string];

/** The offset of the deepest part of `path` that the file has. */
function offsetOf(placed: Placed, [key, ...rest]: readonly PropertyKey[]): number {
  const part = key === undefined ? undefined : placed.parts?.get(key);
  if (part) return offsetOf(part, rest);
  // One item may stand in place of a list.
  return key === 0 ? offsetOf(placed, rest) : placed.offset;
}

function causeOf({ path, message }: Problem): string {
  if (path.length === 0) return message;
  return `${z.core.toDotPath(path)}${/^(is|must) /.test(message) ? " " : ": "}${message}`;
}

/** A YAML or JSON file that is well formed, but not yet held to a schema. */
export class DataFile {
  /** The keys at the top, each with its text where that is one value. */
  readonly top = new Map<string, string | undefined>();
  readonly #root: ParsedNode | undefined;
  readonly #offsets = new Map<string, number>();

  constructor(
    readonly path: string,
    private readonly text: string,
  ) {
    this.#root = parseSyntax(path, text);
    for (const { key, value } of isMap(this.#root) ? this.#root.items : []) {
      if (!isScalar(key)) continue;
      this.top.set(textOf(key), isScalar(value) ? textOf(value) : undefined);
      this.#offsets.set(textOf(key), key.range[0]);
    }
  }

  static async read(path: string): Promise<DataFile> {
    return new DataFile(path, await readText(path));
  }

  get isEmpty(): boolean {
    return !this.#root;
  }

  /** An error that points at a key at the top, or else at the start. */
  errorAt(key: string, cause: string): FileError {
    return this.#error([[this.#offsets.get(key) ?? this.#root?.range[0] ?? 0, cause]]);
  }

  /** Gives the data, typed as `schema` expects, to `accept`, and turns its refusals into lines. */
  async parse<T>(schema: z.ZodType, accept: (input: unknown) => T | Promise<T>): Promise<T> {
    const placed = this.#read(schema);
    try {
      return await accept(placed.value);
    } catch (error) {
      if (error instanceof SchemaError) throw this.#errorFor(placed, error.problems);
      if (error instanceof FileError || !(error instanceof InputError)) throw error;
      throw this.#error([[placed.offset, error.message]]);
    }
  }

  /** A line for each problem, at its place in the file. */
  linesFor(schema: z.ZodType, problems: readonly Problem[]): string[] {
    if (problems.length === 0) return [];
    return [...this.#errorFor(this.#read(schema), problems).problems];
  }

  #errorFor(placed: Placed, problems: readonly Problem[]): FileError {
    return this.#error(problems.map((one) => [offsetOf(placed, one.path), causeOf(one)]));
  }

  #read(schema: z.ZodType): Placed {
    if (!this.#root) throw fileError(this.path, "is empty.", { line: 1, column: 1 });
    const faults: Fault[] = [];
    const placed = readValue(this.text, this.#root, new Slot([schema]), {
      add: (offset, cause) => faults.push([offset, cause]),
      stop: (offset, cause) => {
        throw this.#error([[offset, cause]]);
      },
    });
    if (faults.length > 0) throw this.#error(faults);
    // In JSON, this is how an editor finds the schema.
    if (placed.value instanceof Object) Reflect.deleteProperty(placed.value, "$schema");
    return placed;
  }

  #error(faults: readonly Fault[]): FileError {
    const lines = new LineCounter();
    lines.addNewLine(0);
    for (const { index } of this.text.matchAll(/\n/g)) lines.addNewLine(index + 1);
    const position = (offset: number): Position => {
      const { line, col } = lines.linePos(offset);
      return { line, column: col };
    };
    const problems = faults
      .slice(0, LIMITS.problems)
      .map(([offset, cause]) => problemLine(this.path, position(offset), cause));
    const more = faults.length - problems.length;
    if (more > 0) problems.push(problemLine(this.path, undefined, `has ${more} more problems.`));
    return new FileError([...new Set(problems)]);
  }
}
