// The obvious ways to do each job, against which the matchers are measured.

function normalise(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .replace(/\b(a|an|the)\b/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** The answer contains an expected value, less case, punctuation and articles. */
export function containsValue(answer: string, expected: readonly string[]): boolean {
  const text = normalise(answer);
  return expected.map(normalise).some((value) => value !== "" && text.includes(value));
}

/** The reply holds the answer as a number of its own. */
export function containsNumber(reply: string, answer: string): boolean {
  const numbers = reply.replaceAll(",", "").match(/\d+(?:\.\d+)?/g) ?? [];
  return numbers.some((number) => Number(number) === Number(answer.replaceAll(",", "")));
}

export function hasGoodbyeKeyword(message: string): boolean {
  return /\b(bye|goodbye|see you|farewell|take care|later|that(['’]?s| is| will be) all)\b/i.test(
    message,
  );
}
