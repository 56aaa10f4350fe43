import { closest, distance } from "fastest-levenshtein";

/** Anything longer is not a misspelt name. */
const LONGEST_NAME = 200;

/** ` Did you mean "x"?`, or a list of the choices when none is near. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0 || name.length > LONGEST_NAME) return "";
  const recased = known.find((one) => one.toLowerCase() === name.toLowerCase());
  if (recased) return ` Did you mean "${recased}"?`;
  const nearest = closest(name, known);
  const cutShort = name.length >= 4 && nearest.startsWith(name);
  const near = cutShort || distance(name, nearest) <= Math.max(2, name.length / 2);
  if (near || known.length > 12) return ` Did you mean "${nearest}"?`;
  return ` Choose from: ${known.join(", ")}.`;
}
