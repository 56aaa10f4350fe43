// Taken before any of the user's code has run.
const write = process.stdout.write.bind(process.stdout);

/** Writes to standard output. Resolves once the text is out, with false if nobody is reading. */
export function writeOut(text: string): Promise<boolean> {
  return new Promise((resolve) => write(text, (error) => resolve(!error)));
}

/** Keeps standard output for results: what a target module or a check prints goes to standard error. */
export function reserveStdout(): void {
  // Looked up at each call, since the progress bar stands in front of it for a while.
  process.stdout.write = (...args: unknown[]): boolean =>
    Reflect.apply(process.stderr.write, process.stderr, args);
}
