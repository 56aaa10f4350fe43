import { z } from "zod";
import { InputError } from "../errors.js";
import { KEY_SEPARATOR, wording } from "./wording.js";

/** Something wrong in a file, and the way to it from the top. */
export interface Problem {
  path: readonly PropertyKey[];
  message: string;
}

/** A value did not fit its schema or its rules. A loader turns the paths into lines. */
export class SchemaError extends InputError {
  override readonly name = "SchemaError";

  constructor(
    what: string,
    readonly problems: readonly Problem[],
  ) {
    const lines = problems.map(({ path, message }) =>
      path.length > 0 ? `  ${z.core.toDotPath(path)}: ${message}` : `  ${message}`,
    );
    super([`The ${what} is not valid:`, ...lines].join("\n"));
  }
}

export { suggest } from "./suggest.js";

const isWrongKind = (issues: readonly z.core.$ZodIssue[]): boolean =>
  issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" ||
        issue.code === "invalid_value" ||
        (issue.code === "invalid_union" && issue.errors.every(isWrongKind))),
  );

const strangeKeys = (issues: readonly z.core.$ZodIssue[]): number =>
  issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" && issue.path.length === 0 ? issue.keys : [],
  ).length;

function problemsOf(issue: z.core.$ZodIssue, base: readonly PropertyKey[]): Problem[] {
  const path = [...base, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const messages = issue.message.split(KEY_SEPARATOR);
    return issue.keys.map((key, index) => ({
      path: [...path, key],
      message: messages[index] ?? issue.message,
    }));
  }
  if (issue.code === "invalid_union" && issue.errors.length > 0) {
    // Explain the form that the writer was going for, not every form that is allowed.
    const [meant] = issue.errors
      .filter((issues) => !isWrongKind(issues))
      .sort((a, b) => strangeKeys(a) - strangeKeys(b) || a.length - b.length);
    return (meant ?? issue.errors[0] ?? []).flatMap((inner) => problemsOf(inner, path));
  }
  return [{ path, message: issue.message }];
}

/** Parses what a user wrote, or throws a `SchemaError` with every problem in plain words. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, what: string): T {
  const parsed = schema.safeParse(input, { error: wording });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.flatMap((issue) => problemsOf(issue, []));
  // A misspelt key is also a missing one, and the misspelling is the news.
  const isUnknown = (problem: Problem): number => Number(problem.message.startsWith("unknown key"));
  throw new SchemaError(
    what,
    problems.sort((a, b) => isUnknown(b) - isUnknown(a)),
  );
}

/** A problem for each item whose name an earlier item has taken. */
export function repeats(
  items: readonly { name: string; path: readonly PropertyKey[] }[],
): Problem[] {
  const seen = new Set<string>();
  return items.flatMap(({ name, path }) => {
    const repeated = seen.has(name);
    seen.add(name);
    return repeated ? [{ path, message: `"${name}" is used twice. Rename one of them.` }] : [];
  });
}
