import { CallError } from "@doubleblind/core";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function follow(value: unknown, steps: readonly string[]): unknown {
  const [step, ...rest] = steps;
  if (step === undefined) return value;
  if (!Array.isArray(value)) {
    return isRecord(value) && Object.hasOwn(value, step) ? follow(value[step], rest) : undefined;
  }
  if (step === "*") return value.flatMap((item) => follow(item, rest) ?? []);
  return /^-?\d+$/.test(step) ? follow(value.at(Number(step)), rest) : undefined;
}

/** The value at a path such as `choices[0].text`, `messages[-1]`, `parts[*].text`, or `$` for all. */
export function valueAt(data: unknown, path: string | undefined): unknown {
  if (path === undefined) return undefined;
  return follow(data, path.replace(/^\$(?=$|[.[])/, "").match(/[^.[\]]+/g) ?? []);
}

/** Whether every path holds its value. */
export const fits = (data: unknown, wanted: Readonly<Record<string, unknown>>): boolean =>
  Object.entries(wanted).every(([path, value]) => String(valueAt(data, path)) === String(value));

function pathsIn(value: unknown, path: string, depth: number): string[] {
  if (depth === 0) return [path];
  if (Array.isArray(value) && value.length > 0) return pathsIn(value[0], `${path}[0]`, depth - 1);
  if (!isRecord(value)) return [path || "$"];
  return Object.entries(value)
    .slice(0, 12)
    .flatMap(([key, inner]) => pathsIn(inner, path ? `${path}.${key}` : key, depth - 1));
}

/** The error for a path that leads nowhere. It lists the paths that the answer does have. */
export function missing(field: string, path: string, data: unknown): CallError {
  const found = pathsIn(data, "", 5).slice(0, 12).join(", ").slice(0, 400) || "nothing";
  const message = `The target's answer has nothing usable at "${path}". It has: ${found}. Set \`${field}\` in the target file.`;
  return new CallError(message, { kind: "permanent" });
}
