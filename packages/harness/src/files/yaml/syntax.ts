import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  Lexer,
  type ParsedNode,
  Parser,
} from "yaml";
import { type FileError, fileError, positionAt } from "../file-error.js";
import { LIMITS } from "../limits.js";
import { likelyCause } from "./likely-cause.js";

export const TOO_DEEP = `lists and mappings are nested deeper than the limit of ${LIMITS.depth}.`;

/** Web pages indent with no-break spaces, which YAML would take for part of a key. */
const withPlainIndents = (text: string): string =>
  text.replace(/^[ \u00a0-]*(?:[\w/-]+:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));

function syntaxError(
  path: string,
  text: string,
  offset: number,
  code: ErrorCode,
  message: string,
): FileError {
  const position = positionAt(text, offset);
  const line = text.split("\n", position.line).at(-1) ?? "";
  return fileError(path, likelyCause(code, message, line), position);
}

/** Feeds the parser by hand, so that a limit stops it before the memory is spent. */
function* tokens(path: string, text: string): Generator<CST.Token> {
  const lexemes: string[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexemes.push(lexeme) <= LIMITS.tokens) continue;
    throw fileError(path, `holds more than the limit of ${LIMITS.tokens} YAML tokens. Split it.`);
  }
  const parser = new Parser();
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // Nothing after a stray token can be trusted.
      if (token.type === "error") return;
    }
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.depth + 2) {
      throw fileError(path, TOO_DEEP, positionAt(text, parser.offset));
    }
  }
  yield* parser.end();
}

type Source = number | number[] | { offset: number };

/** A composer that throws its first error. The rest follow from it, and a million would fill the heap. */
function strictComposer(path: string, text: string): Composer {
  let first: FileError | undefined;
  const onError = (source: Source, code: ErrorCode, message: string, warning?: boolean): void => {
    if (warning && code !== "TAG_RESOLVE_FAILED") return;
    const [offset = 0] = [
      source instanceof Object && "offset" in source ? source.offset : source,
    ].flat();
    first ??= syntaxError(path, text, offset, code, message);
    throw first;
  };
  // The library looks for repeated keys in quadratic time, so that is left to `readValue`.
  const options = { schema: "core", resolveKnownTags: false, uniqueKeys: false };
  const composer = new Composer(options);
  Reflect.set(composer, "onError", onError);
  return composer;
}

const isBlank = ({ contents }: Document.Parsed): boolean =>
  !contents || contents.range[0] === contents.range[1];

/** Parses the one document of a YAML or JSON file. */
export function parseSyntax(path: string, source: string): ParsedNode | undefined {
  const text = withPlainIndents(source);
  let root: ParsedNode | undefined;
  for (const document of strictComposer(path, text).compose(
    tokens(path, text),
    true,
    text.length,
  )) {
    const [error] = document.errors;
    if (error) throw syntaxError(path, text, error.pos[0], error.code, error.message);
    if (isBlank(document)) continue;
    if (root) {
      const cause = 'a second document starts at this "---". Give it a file of its own.';
      throw fileError(path, cause, positionAt(text, document.range[0]));
    }
    root = document.contents ?? undefined;
  }
  return root;
}
