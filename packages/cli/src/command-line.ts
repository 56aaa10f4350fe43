/** How to start this program again. Whoever came through npx may not have it on their path. */
export const PROGRAM = process.env.npm_command === "exec" ? "npx doubleblind" : "doubleblind";

/** A word as a shell must be given it. */
export const quoted = (word: string): string =>
  /^[\w./:@,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** `maxCalls` becomes `--max-calls`. */
export const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
