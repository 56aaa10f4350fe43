import type { Criterion } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "zero ten twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** A whole number under a million, in words. */
export function spell(n: number): string {
  const joined = (head: string | undefined, link: string, rest: number): string =>
    rest === 0 ? `${head}` : `${head}${link}${spell(rest)}`;
  if (n < 20) return SMALL[n] ?? "";
  if (n < 100) return joined(TENS[Math.floor(n / 10)], "-", n % 10);
  if (n < 1000) return joined(`${spell(Math.floor(n / 100))} hundred`, " and ", n % 100);
  return joined(
    `${spell(Math.floor(n / 1000))} thousand`,
    n % 1000 < 100 ? " and " : " ",
    n % 1000,
  );
}

const FRAMES = [
  "Many students forget the bit about {}.",
  "You might want to mention {} somewhere.",
  "Would it surprise you to hear that it comes down to {}?",
  "I was hoping to hear something like {}.",
  "Don't overlook {}, by the way.",
];

/** An answer that has no marker, from its second "the" on, with other words for its directions. */
const gistOf = (reference: string): string =>
  `how ${reference.slice(reference.indexOf(" the ") + 1, -1)}`
    .replace(/\b(?:rises|goes up|climbs|increases)\b/g, "gets bigger")
    .replace(/\b(?:falls|goes down|drops|decreases)\b/g, "gets smaller");

/** An answer with none of the reference's sentence: numbers spelled out, and phrases turned round. */
export function reworded({ markers, reference }: Criterion, random: Random): string {
  const [marker = gistOf(reference)] = markers;
  const answer = /\d/.test(marker)
    ? marker.replace(/\d[\d,]*/g, (digits) => spell(Number(digits.replaceAll(",", ""))))
    : marker.replace(/^([a-z]+) ([a-z]+)$/, "$2 of the $1 kind");
  return random.pick(FRAMES).replace("{}", () => answer);
}
