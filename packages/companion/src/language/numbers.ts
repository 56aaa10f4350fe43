const SMALL =
  `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** A pattern for an age or a count, in digits or words. */
export const NUMBER = `(?:\\d{1,3}|(?:${TENS.join("|")})(?:[- ](?:${SMALL.slice(0, 9).join("|")}))?|${SMALL.join("|")})\\b`;

export function digits(number: string): string {
  if (/^\d/.test(number)) return number;
  const worth = (word: string): number =>
    TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : SMALL.indexOf(word) + 1;
  const parts = number.toLowerCase().split(/[- ]/);
  return String(parts.reduce((sum, word) => sum + worth(word), 0));
}
