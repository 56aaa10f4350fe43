import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { fileError } from "../file-error.js";

const SAVE_AS = "Save it as plain text in UTF-8.";

/** One Latin code page only, as a name or two cannot tell it from the others. */
const ENCODINGS = [
  ...["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
  ...["windows-1251", "windows-1253", "cp932", "cp949", "gb18030"],
];

export const encodingOf = (bytes: Buffer): string =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ??
  "utf-8";

/** Composes accents, but never onto the last letter of an escape such as `\n`. */
const composed = (text: string): string =>
  text.normalize() === text
    ? text
    : text.replace(/(\\(?:u[\da-f]{4}|[ -~])?)|[^\\]+/gi, (part, code) => code ?? part.normalize());

/** The same text however it was saved: no byte-order mark, `\n` line ends and composed accents. */
export function decode(path: string, bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes("\0")) throw fileError(path, `is binary, or in UTF-32. ${SAVE_AS}`);
  if (text.startsWith("{\\rtf")) throw fileError(path, `is rich text. ${SAVE_AS}`);
  // DOS tools end a file with Ctrl-Z, and joining files leaves marks at the start of lines.
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  return composed(body.replace(/\r\r\n|\r\n?/g, "\n").replace(/^\ufeff+/gm, ""));
}
