import type { CST } from "yaml";
import { Composer, type Document, Lexer, type ParsedNode, Parser, type YAMLError } from "yaml";
import { fileError, positionAt } from "../file-error.js";
import { LIMITS } from "../limits.js";

export const TOO_DEEP = `lists and mappings are nested deeper than the limit of ${LIMITS.depth}.`;

/** Web pages indent with no-break spaces, which YAML would take for part of a key. */
const withPlainIndents = (text: string): string =>
  text.replace(/^[ \u00a0-]*(?:[\w/-]+:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));

/** Feeds the parser by hand, so that a limit stops it before the memory is spent. */
function* tokens(path: string, text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.depth + 2) {
      throw fileError(path, TOO_DEEP, positionAt(text, parser.offset));
    }
    if (++count > LIMITS.tokens) {
      const cause = `holds more than the limit of ${LIMITS.tokens} YAML tokens. Split it.`;
      throw fileError(path, cause, positionAt(text, parser.offset));
    }
  }
  yield* parser.end();
}

function explain({ code, message }: YAMLError, line: string): string {
  if (/^<{7}|^={7}|^>{7}/.test(line)) return "a merge conflict is not resolved here.";
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line.replace(/^\s*["{}[\]].*/, ""))) {
    return "this line is indented with a tab. YAML needs spaces.";
  }
  if (/[:,[{-]\s*[“„‘]/.test(line))
    return 'curly quotes do not quote in YAML. Use straight ones: ".';
  if (code === "BAD_DQ_ESCAPE") {
    return "a backslash in double quotes starts an escape. Use single quotes, or forward slashes.";
  }
  if (code === "TAG_RESOLVE_FAILED") return 'text that starts with "!" must be in quotes.';
  if (code === "BLOCK_AS_IMPLICIT_KEY" && /: .*:( |$)/.test(line)) {
    return 'text that holds ": " must be in quotes.';
  }
  if (code === "BLOCK_AS_IMPLICIT_KEY" || code === "MULTILINE_IMPLICIT_KEY") {
    return 'check the indentation here and on the next line, and that each key ends with ": ".';
  }
  return `not valid YAML or JSON: ${message}.`;
}

const isBlank = ({ contents }: Document.Parsed): boolean =>
  !contents || contents.range[0] === contents.range[1];

/** Parses the one document of a YAML or JSON file. Only the first error counts: the rest follow from it. */
export function parseSyntax(path: string, source: string): ParsedNode | undefined {
  const text = withPlainIndents(source);
  // The library looks for repeated keys in quadratic time, so that is left to `readValue`.
  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false });
  let root: ParsedNode | undefined;
  for (const document of composer.compose(tokens(path, text), true, text.length)) {
    const badTags = document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED");
    const error = document.errors[0] ?? badTags[0];
    if (error) {
      const position = positionAt(text, error.pos[0]);
      const line = text.split("\n", position.line).at(-1) ?? "";
      throw fileError(path, explain(error, line), position);
    }
    if (isBlank(document)) continue;
    if (root) {
      const cause = 'a second document starts at this "---". Give it a file of its own.';
      throw fileError(path, cause, positionAt(text, document.range[0]));
    }
    root = document.contents ?? undefined;
  }
  return root;
}
