const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a text has a value's words, in a row. */
export const holdsWords = (text: string, value: string): boolean =>
  ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(value).join(" ")} `);

/** Whether a text has two fifths of a reference's numbers and longer words. */
export function overlaps(text: string, reference: string): boolean {
  const said = new Set(wordsOf(text));
  const wanted = wordsOf(reference).filter((word) => word.length > 3 || /\d/.test(word));
  return wanted.filter((word) => said.has(word)).length >= 0.4 * Math.max(1, wanted.length);
}
