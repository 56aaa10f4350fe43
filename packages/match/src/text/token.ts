/** A word, a number, or one character of a script that is written without spaces. */
export interface Token {
  kind: "word" | "number" | "ordinal" | "month" | "unit" | "character";
  /** As written, less case and accents. */
  word: string;
  /** Equal for tokens that mean the same: "thirty-seven" and "37", "dogs" and "dog". */
  key: string;
  /** Equal for tokens with the same root: "paints" and "painting". */
  stem: string;
  /** A function word, which says little by itself. */
  stop: boolean;
  capital: boolean;
  possessive: boolean;
  /** The punctuation and space since the token before. */
  gap: string;
  start: number;
  end: number;
}

/** The tokens from `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

/** `token` with another meaning, optionally stretched to `end`. */
export function reread(token: Token, kind: Token["kind"], key: string, end = token.end): Token {
  return { ...token, kind, key, stem: key, stop: false, end };
}

export function isNumeric(token: Token | undefined): boolean {
  return token?.kind === "number" || token?.kind === "ordinal";
}

/** Whether the token follows the one before with no more than a space or a hyphen between. */
export function follows(token: Token | undefined): token is Token {
  return token !== undefined && (token.gap === " " || /^[-‐‑\u00a0]?$/.test(token.gap));
}
