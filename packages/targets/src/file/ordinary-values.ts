/** Wider than the names that mark a written value as a credential: here, doubt makes a secret. */
const CREDENTIAL =
  /auth|key|token|secret|pass|pwd|cred|cookie|session|bearer|basic|jwt|login|private|access|sign|hmac|salt|hash|nonce|cert|licen[cs]e|phrase|code/;
/** Everyday words that only happen to hold one of those. */
const INNOCENT =
  /\b(?:(?:de|as|re|con)sign\w*|signal|authors?|keywords?|passage|passenger|compass|concert|(?:post|zip|bar|uni)code|accessor\w+|accessibility|credits?|hashtag)\b/g;
/** Too short to look for inside other words. */
const ABBREVIATION = /\b(pw|pin|pat|otp|sig|sid|sk|pk|tok|psk|dsn|p|u)\b/;

const WORD = /^([A-Z]?[a-z]{1,15}|[A-Z]{2})$/;
const UNPRONOUNCEABLE = /^[^aeiouy]{3,}$|[^aeiouy]{5}|[aeiou]{4}|q[^u]/i;
const VERSION = /^v?\d{1,2}$/;
const MOST_WORDS = 3;

const MODEL_FAMILY =
  /^([\w-]+\/)?(gpt|o\d|claude|gemini|gemma|llama|qwen|mi[sx]tral|deepseek|phi|grok)[\d.:-]/i;
/** As in gpt-4o-mini, Llama-3.1-8B-Instruct or claude-sonnet-4-5-20250929. */
const MODEL_PART = /^([a-z]{1,12}\d{0,2}|\d{4}|20\d{6}|([a-z]|\d+x)?\d{1,3}[a-z]?)$/i;

/** `APP_PW` and `appPw` both become "app pw". */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .toLowerCase();

const isWord = (part: string): boolean => WORD.test(part) && !UNPRONOUNCEABLE.test(part);

/**
 * Whether a value is plainly no secret: it reads as a word or two, or as a model's name, and none
 * of the `labels` around it, such as its variable's name and its field's, suggests a credential.
 */
export function isOrdinary(value: string, labels: readonly string[]): boolean {
  const parts = value.split(/[-_./: ]/);
  // A key often says what it is, as in "sk-local" or "my-secret".
  const said = wordsOf([...labels, parts.length > 1 ? value : ""].join(" ")).replace(INNOCENT, "");
  if (CREDENTIAL.test(said) || ABBREVIATION.test(said)) return false;
  if (said.includes("model") || MODEL_FAMILY.test(value)) {
    return parts.every((part) => MODEL_PART.test(part) || isWord(part));
  }
  // With a colon, two words may be a user and a password.
  const isShort = parts.length <= MOST_WORDS && !value.includes(":");
  return isShort && parts.every((part) => isWord(part) || VERSION.test(part));
}
