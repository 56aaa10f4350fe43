import { isUtf8 } from "node:buffer";
import { fileError, positionAt } from "../file-error.js";
import { decodeWindows1252, firstUnlikely } from "./windows-1252.js";

const SAVE_AS = "Save it as plain text in UTF-8.";

/** By the byte-order mark, or else by the zero bytes that ASCII has in UTF-16. */
function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && (c || d))) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b)) return "utf-16be";
  return undefined;
}

function characters(path: string, bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) {
    try {
      return new TextDecoder(order, { fatal: true }).decode(bytes);
    } catch {
      throw fileError(path, `starts as UTF-16, but is damaged or cut short. ${SAVE_AS}`);
    }
  }
  if (isUtf8(bytes) || bytes.includes(0)) return bytes.toString("utf8");

  const text = decodeWindows1252(bytes);
  const doubt = text.startsWith("ï»¿") ? bytes.toString("utf8").indexOf("\ufffd") : -1;
  if (doubt !== -1) {
    const position = positionAt(bytes.toString("utf8"), doubt);
    throw fileError(path, `is marked as UTF-8, but this character is not. ${SAVE_AS}`, position);
  }
  const unlikely = firstUnlikely(text);
  if (unlikely === -1) return text;
  const cause = `this text is not in UTF-8, UTF-16 or Windows-1252 throughout. ${SAVE_AS}`;
  throw fileError(path, cause, positionAt(text, unlikely));
}

/** Composes accents, but never onto the last letter of an escape such as `\n`. */
const composed = (text: string): string =>
  text.normalize() === text
    ? text
    : text.replace(/(\\(?:u[\da-f]{4}|[ -~])?)|[^\\]+/gi, (part, code) => code ?? part.normalize());

/** The same text however it was saved: no byte-order mark, `\n` line ends and composed accents. */
export function decode(path: string, bytes: Buffer): string {
  const text = characters(path, bytes);
  if (text.includes("\0")) throw fileError(path, `is binary, or in UTF-32. ${SAVE_AS}`);
  if (text.startsWith("{\\rtf")) throw fileError(path, `is rich text. ${SAVE_AS}`);
  // DOS tools end a file with Ctrl-Z, and joining files leaves marks at the start of lines.
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  return composed(body.replace(/\r\r\n|\r\n?/g, "\n").replace(/^\ufeff+/gm, ""));
}
