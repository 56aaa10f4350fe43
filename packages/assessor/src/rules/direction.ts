import { readStatement, type Statement } from "./terms.js";

const CHANGE =
  /\b(?:(?<up>rises?|increases?|climbs?|grows?|go(?:es)? up)|(?<down>falls?|decreases?|drops?|shrinks?|go(?:es)? down)|(?:holds?|stays?|remains?) (?:steady|unchanged|constant|the same))\b/gi;

/** Which way each thing is said to move, by the last word before the verb. */
function directionsIn({ text }: Statement): Map<string, string> {
  const directions = new Map<string, string>();
  for (const { index, groups } of text.matchAll(CHANGE)) {
    const subject = readStatement(text.slice(0, index)).terms.at(-1);
    if (!subject || /(?:not|never|n't) $/.test(text.slice(0, index))) continue;
    directions.set(subject.stem, groups?.up ? "up" : groups?.down ? "down" : "steady");
  }
  return directions;
}

/** "Demand rises, so stock falls" for "demand falls, so stock rises": the same words, differently paired. */
export function movesAnotherWay(
  { reference }: { reference: Statement },
  claim: Statement,
): boolean {
  const ours = directionsIn(reference);
  if (ours.size === 0) return false;
  return [...directionsIn(claim)].some(([thing, way]) => (ours.get(thing) ?? way) !== way);
}
