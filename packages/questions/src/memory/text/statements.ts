import { sentences } from "@doubleblind/match";
import { RELATIONS } from "@doubleblind/match/internal";

/** One thing that a long memory says. */
export interface Statement {
  text: string;
  /** The headings, labels or JSON keys that it stands under, joined by slashes. */
  heading?: string;
  /** For a sentence that starts with "she" or "he", the one before it. */
  before?: string;
}

const ONE_THOUGHT = 160;
const LINE =
  /^(\s*)(?:(#{1,6}) |[-*•+] |\d+[.)] )?\s*(?:\**([\p{L}_][\p{L}\d_'’ ]{0,30}?)\**:\**(?:\s+|$))?(.*)$/u;
const TAG = /^<\/?[\w-]+>$/;
const PRONOUN = /^(?:s?he|his|her|they|their)\b/i;

function* leavesOf(json: unknown, path: readonly string[]): Generator<Statement> {
  if (json === null) return;
  if (typeof json !== "object") {
    for (const text of sentences(String(json))) yield { text, heading: path.join("/") };
    return;
  }
  const list = Array.isArray(json);
  // `{ "species": "dog", "name": "Rex" }` gives the dog's name.
  const owners = list
    ? []
    : Object.values(json).filter((value) => RELATIONS.has(String(value).split(" ").at(-1) ?? ""));
  for (const [key, value] of Object.entries(json)) {
    yield* leavesOf(value, list ? path : [...path, ...owners, key]);
  }
}

function parsed(text: string): unknown {
  try {
    return /^\s*[{[]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a profile or a summary as statements. It is given each version of a memory in turn. */
export class StatementReader {
  readonly #lines = new Map<string, string[]>();
  /** All but the last sentence of the last long line, since a summary mostly grows at its end. */
  #settled = { text: "", sentences: [] as string[] };

  /** Nothing, for a memory that is one statement as it stands. */
  read(memory: string): Statement[] | undefined {
    const json = parsed(memory);
    if (json) return [...leavesOf(json, [])];
    const lines = memory.split("\n");
    if (lines.length === 1 && memory.length <= ONE_THOUGHT) return undefined;
    const statements: Statement[] = [];
    const above: { depth: number; label: string }[] = [];
    for (const line of lines) {
      const [, indent = "", hashes, label, rest = ""] = this.#partsOf(line);
      if (!label && !/[\p{L}\p{N}]/u.test(rest.replace(TAG, ""))) continue;
      // A label with nothing after it heads the list below, indented or not.
      const depth = hashes ? hashes.length - 8 : indent.length - (rest === "" ? 0.5 : 0);
      while ((above.at(-1)?.depth ?? -Infinity) >= depth) above.pop();
      const heading =
        [...above.map((one) => one.label), label].filter(Boolean).join("/") || undefined;
      above.push({ depth, label: label ?? (rest.length <= 40 ? rest : "") });
      if (hashes && !label) continue;
      let before: string | undefined;
      for (const text of this.#sentencesOf(rest)) {
        statements.push({ text, heading, before: PRONOUN.test(text) ? before : undefined });
        before = text;
      }
    }
    return statements.length > 1 ? statements : undefined;
  }

  #partsOf(line: string): string[] {
    const parts = this.#lines.get(line) ?? LINE.exec(line.trimEnd()) ?? [line, "", "", "", line];
    if (line.length <= 1000) this.#lines.set(line, parts);
    return parts;
  }

  #sentencesOf(line: string): string[] {
    if (!/[.!?。] *\S/.test(line)) return line ? [line] : [];
    const known = line.startsWith(this.#settled.text) ? this.#settled : { text: "", sentences: [] };
    const all = known.sentences.concat(sentences(line.slice(known.text.length)));
    if (line.length > 1000) {
      this.#settled = {
        text: line.slice(0, line.lastIndexOf(all.at(-1) ?? "")),
        sentences: all.slice(0, -1),
      };
    }
    return all;
  }
}
