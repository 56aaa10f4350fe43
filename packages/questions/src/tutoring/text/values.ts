import { specifics } from "@doubleblind/match";
import { read } from "@doubleblind/match/internal";
import { isCoined } from "./directions.js";

/** A number, a name or an invented word: what no rewording changes. */
export interface Value {
  kind: "number" | "name";
  /** As written. */
  text: string;
  stem: string;
  /** What a number counts. */
  unit?: string;
  /** The number says by how much something changes, and not where it stands. */
  change?: boolean;
}

export function valuesIn(text: string): Value[] {
  const found = specifics(text);
  const stemsOf = (kind: Value["kind"]): Set<string> =>
    new Set(
      found
        .filter((one) => one.kind === kind)
        .flatMap((one) => read(one.text).tokens.map(({ stem }) => stem)),
    );
  const [numbers, names] = [stemsOf("number"), stemsOf("name")];
  const { tokens } = read(text);
  return tokens.flatMap((token, at): Value[] => {
    const value = { text: text.slice(token.start, token.end), stem: token.stem };
    if (token.kind === "number" && numbers.has(token.stem)) {
      const next = tokens[at + 1];
      const counts = next && !next.stop && /^[ -]?$/.test(next.gap);
      const change = tokens[at - 1]?.word === "by";
      return [{ kind: "number", ...value, unit: counts ? next.stem : undefined, change }];
    }
    const named = token.capital && !token.stop && names.has(token.stem);
    return named || isCoined(token) ? [{ kind: "name", ...value }] : [];
  });
}
