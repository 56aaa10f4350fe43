/** What negates a verb, as alternatives of a pattern. Tokens have "n't" written out. */
export const NOT = "not|never";

/** Every word that negates, as the source of a pattern over text as it was written. */
export const NEGATOR = String.raw`\b(?:${NOT}|no|nothing|neither|cannot)\b|n['’]t\b`;

const ANY_NEGATOR = new RegExp(NEGATOR, "i");

export const hasNegation = (text: string): boolean => ANY_NEGATOR.test(text);
