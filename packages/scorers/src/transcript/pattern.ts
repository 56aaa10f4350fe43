import { createRequire } from "node:module";
import { messageOf } from "@doubleblind/core/internal";
import type * as Engine from "re2js";
import { z } from "zod";

const LIMITS = { length: 1000, instructions: 2000 };

// RE2 never backtracks, so no pattern can hang a run. Few rubrics have one, so it is loaded late.
function compile(source: string, caseSensitive: boolean): Engine.RE2JS {
  const { RE2JS }: typeof Engine = createRequire(import.meta.url)("re2js");
  return RE2JS.compile(source, caseSensitive ? 0 : RE2JS.CASE_INSENSITIVE);
}

function problemWith(source: string): string | undefined {
  if (source.length > LIMITS.length) return `must be at most ${LIMITS.length} characters.`;
  try {
    if (compile(source, true).programSize() <= LIMITS.instructions) return undefined;
    return "is too large once its repeats are written out. Use smaller counts, or * and +.";
  } catch (error) {
    return `${messageOf(error)}. Patterns use RE2 syntax, which has no lookahead or backreference.`;
  }
}

export const patternSchema = z
  .string()
  .normalize("NFC")
  .min(1, "must not be empty")
  .superRefine((source, context) => {
    const message = problemWith(source);
    if (message) context.addIssue({ code: "custom", message });
  });

/** Gives the first match in a text, in time linear in its length. */
export type Finder = (text: string) => string | undefined;

export function patternFinder(source: string, caseSensitive: boolean): Finder {
  const pattern = compile(source, caseSensitive);
  return (text) => {
    const matcher = pattern.matcher(text);
    return matcher.find() ? (matcher.group() ?? "") : undefined;
  };
}

export function phraseFinder(phrase: string, caseSensitive: boolean): Finder {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  const pattern = new RegExp(literal, caseSensitive ? "u" : "iu");
  return (text) => pattern.exec(text)?.[0];
}
