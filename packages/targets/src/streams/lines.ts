import { CallError } from "@doubleblind/core";

const LONGEST_LINE = 16 * 1024 * 1024;

/** The lines of a text that arrives in pieces, cut anywhere. The last may lack its line end. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  let afterReturn = false;
  for await (const piece of pieces) {
    if (piece === "") continue;
    const text = afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    afterReturn = piece.endsWith("\r");
    const [first = "", ...rest] = text.split(/\r\n|\n|\r/);
    line += first;
    for (const next of rest) {
      yield line;
      line = next;
    }
    if (line.length > LONGEST_LINE) {
      throw new CallError("The target sent a line over the limit of 16 MiB.", {
        kind: "permanent",
      });
    }
  }
  if (line !== "") yield line;
}
