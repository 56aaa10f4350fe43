import type { ErrorCode } from "yaml";

/** What usually lies behind a syntax error on this line, in place of the parser's own terms. */
export function likelyCause(code: ErrorCode, message: string, line: string): string {
  if (/^<{7}|^={7}|^>{7}/.test(line)) return "a merge conflict is not resolved here.";
  if (line.startsWith("```")) return "this is a Markdown fence. Remove it, and the one at the end.";
  if (/^\s*\/[/*]/.test(line)) return 'a comment starts with "#", in JSON files too.';
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line.replace(/^\s*["{}[\]].*/, ""))) {
    return "this line is indented with a tab. YAML needs spaces.";
  }
  if (/[:,[{-]\s*[“„‘]/.test(line))
    return 'curly quotes do not quote in YAML. Use straight ones: ".';
  if (/[{[].*[:,] \$\{/.test(line)) return "inside { } or [ ], a variable must be in quotes.";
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
