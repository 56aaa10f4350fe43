import type { Scalar } from "yaml";
import { insideCurlyQuotes, isCutQuotation } from "../text/curly-quotes.js";
import type { Slot } from "./slot.js";

const isBare = (node: Scalar.Parsed): boolean => node.type === "PLAIN" && !node.tag;

/** Digits that no number could keep: a leading zero, or too many. */
const isCode = (source: string): boolean =>
  /^\d+$/.test(source) && String(Number(source)) !== source;

/** A scalar as it was written, less its quotes. */
export function textOf(node: Scalar.Parsed): string {
  return (isBare(node) ? insideCurlyQuotes(node.source) : undefined) ?? node.source;
}

/** Where text will not do, `"7"` can only mean the number, and `no` the switch. */
function fromText(text: string, slot: Slot): unknown {
  if (slot.text || slot.choices.has(text)) return text;
  if (slot.number && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (slot.boolean && /^(true|yes|on)$/i.test(text)) return true;
  if (slot.boolean && /^(false|no|off)$/i.test(text)) return false;
  return text;
}

/** The value that the writer meant, given what the schema expects there. */
export function meaningOf(node: Scalar.Parsed, slot: Slot): unknown {
  const { source, value } = node;
  if (!isBare(node)) return typeof value === "string" ? fromText(value, slot) : value;
  if (["", "~", "null"].includes(source)) return null;
  if (slot.choices.has(source)) return source;
  if (slot.choices.has(value)) return value;
  if (typeof value === "boolean" && slot.boolean) return value;
  if (typeof value === "number") {
    const losesNothing = slot.json ? !isCode(source) : String(value) === source;
    if (!slot.text || (slot.number && losesNothing)) return value;
  }
  return fromText(textOf(node), slot);
}

/** Why unquoted text is probably only the start of what was meant. `rest` is what follows it. */
export function cutShort(node: Scalar.Parsed, rest: string): string | undefined {
  if (!isBare(node)) return undefined;
  if (isCutQuotation(node.source)) {
    return 'curly quotes do not quote in YAML. Use straight ones: ".';
  }
  if (/^ *#\d/.test(rest)) {
    return 'YAML takes " #" to start a comment. Put the text in quotes, or a space after the "#".';
  }
  if (/\d$/.test(node.source) && /^,(\d{3}(?!\d)|\d+ ?\p{L})/u.test(rest)) {
    return "the comma in this number splits it in two. Put it in quotes, or a space after the comma.";
  }
  return undefined;
}
