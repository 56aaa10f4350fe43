import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { fileError } from "../file-error.js";

const SAVE_AS = "Save it as plain text in UTF-8.";

/** One Latin code page only, as a name or two cannot tell it from the others. */
const ENCODINGS = [
  ...["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
  ...["windows-1251", "windows-1253", "cp932", "cp949", "gb18030"],
];

const encodingOf = (bytes: Buffer): string =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ??
  "utf-8";

/** Composes accents, but never onto the last letter of an escape such as `\n`. */
const composed = (text: string): string =>
  text.normalize() === text
    ? text
    : text.replace(/(\\(?:u[\da-f]{4}|[ -~])?)|[^\\]+/gi, (part, code) => code ?? part.normalize());

/** The same text however it was saved: no byte-order mark, `\n` line ends and composed accents. */
function tidied(path: string, text: string): string {
  if (text.includes("\0")) throw fileError(path, `is binary, or in UTF-32. ${SAVE_AS}`);
  if (text.startsWith("{\\rtf")) throw fileError(path, `is rich text. ${SAVE_AS}`);
  // Joining files leaves marks at the start of lines.
  return composed(text.replace(/\r\r\n|\r\n?/g, "\n").replace(/^\ufeff+/gm, ""));
}

/** A file's text, piece by piece. ASCII fits every encoding, so the first bytes beyond it decide. */
export async function* decode(path: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let rest = "";
  for await (const chunk of chunks) {
    const encoding = decoder ? undefined : encodingOf(chunk);
    if (encoding && encoding !== "ascii" && iconv.encodingExists(encoding))
      decoder = iconv.getDecoder(encoding);
    const text = decoder?.write(chunk) ?? chunk.toString();
    // No accent, escape or line end reaches across these.
    const cut = Math.max(text.lastIndexOf(" "), text.lastIndexOf(","));
    if (cut > 0) yield tidied(path, rest + text.slice(0, cut));
    rest = cut > 0 ? text.slice(cut) : rest + text;
  }
  rest += decoder?.end() ?? "";
  // DOS tools end a file with Ctrl-Z.
  yield tidied(path, rest.endsWith("\x1a") ? rest.slice(0, -1) : rest);
}
