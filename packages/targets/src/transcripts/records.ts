import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { parseExact } from "../exact-json.js";

/** One conversation's JSON, and how to find it in the file. */
export interface FileRecord {
  json: unknown;
  where: string;
}

function parse(text: string): { json: unknown } | { problem: string } {
  try {
    return { json: parseExact(text) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

const isMessage = (item: unknown): boolean =>
  item instanceof Object && ("role" in item || "from" in item);

/** Splits JSON Lines, or one JSON document, into conversations. */
export function recordsOf(content: string, fileName: string): FileRecord[] {
  const text = content.replace(/^\uFEFF/, "");
  const whole = parse(text);
  if ("json" in whole) {
    const { json } = whole;
    const list: unknown[] = Array.isArray(json) && !isMessage(json[0]) ? json : [json];
    const onOneLine = list[0] === json && !text.trim().includes("\n");
    if (!onOneLine) {
      return list.map((item, index) => ({
        json: item,
        where: `${fileName}, conversation ${index + 1}`,
      }));
    }
  }

  const lines = text.split(/\r\n|\n|\r/);
  // A first line that only opens a bracket belongs to a document, and is not the fault itself.
  if ("problem" in whole && /^\s*(\[\s*\{?|\{)[ \t]*[\r\n]/.test(text)) {
    const position = /position (\d+)/.exec(whole.problem)?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new InputError(`${fileName}${line}: this is not valid JSON: ${whole.problem}`);
  }
  return lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const where = `${fileName}:${index + 1}`;
    const parsed = parse(line);
    if ("json" in parsed) return [{ json: parsed.json, where }];
    throw new InputError(`${where}: this line is not valid JSON: ${parsed.problem}`);
  });
}
