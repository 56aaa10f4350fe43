const MEGABYTE = 1024 * 1024;

/** What a file may hold, far above real use. docs/files.md states each. */
export const LIMITS = {
  bytes: 8 * MEGABYTE,
  /** Keys, values and punctuation. The parser's memory grows with these, not with bytes. */
  tokens: 1_000_000,
  depth: 64,
  /** What aliases may add to a file, in values and in characters. */
  aliasedValues: 100_000,
  aliasedText: 8 * MEGABYTE,
  /** How many problems of one file are listed. */
  problems: 100,
};

export const inMegabytes = (bytes: number): string => `${+(bytes / MEGABYTE).toPrecision(3)} MB`;
