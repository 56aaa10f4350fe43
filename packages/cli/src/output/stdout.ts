import { writeFileSync } from "node:fs";
import { Socket } from "node:net";

const STDOUT = 1;

// Taken before any of the user's code has run.
const write = process.stdout.write.bind(process.stdout);
// A terminal and a pipe are both sockets to Node.
const isFile = !(process.stdout instanceof Socket);

let failure: Error | undefined;

/** Why some of the output was lost. A reader that has seen enough, such as `head`, is no failure. */
export const stdoutFailure = (): Error | undefined => failure;

function send(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    // Into a file, the stream would let a write that the disk cut short pass for a whole one.
    if (isFile) resolve(writeFileSync(STDOUT, text));
    else write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes to standard output. Resolves once the text is out, with false if it went nowhere. */
export function writeOut(text: string): Promise<boolean> {
  return send(text).then(
    () => true,
    (error: NodeJS.ErrnoException) => {
      if (text && error.code !== "EPIPE" && error.code !== "ERR_STREAM_DESTROYED")
        failure ??= error;
      return false;
    },
  );
}

/** Keeps standard output for results: what a target module or a check prints goes to standard error. */
export function reserveStdout(): void {
  // Looked up at each call, since the progress bar stands in front of it for a while.
  process.stdout.write = (...args: unknown[]): boolean =>
    Reflect.apply(process.stderr.write, process.stderr, args);
}
