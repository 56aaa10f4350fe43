import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h, type VNode } from "preact";

/** Turns a piece of the reply's own words into what is shown. */
export type Words = (piece: string) => ComponentChildren;

/** The lexer's time can grow with the square of a reply's length. */
const LONGEST = 20_000;

/** Only an extension makes tokens of other types, and none is installed. */
const isBuiltIn = (_: Token): _ is MarkedToken => true;

function drawAll(tokens: readonly Token[], words: Words): ComponentChildren {
  return tokens.filter(isBuiltIn).map((token) => draw(token, words));
}

function drawTable({ header, rows }: Tokens.Table, words: Words): VNode {
  const row = (cells: Tokens.TableCell[], tag: "th" | "td"): VNode =>
    h(
      "tr",
      null,
      cells.map(({ tokens, align }) =>
        h(tag, { dir: "auto", "data-align": align }, drawAll(tokens, words)),
      ),
    );
  return (
    <div class="wide">
      <table>
        <thead>{row(header, "th")}</thead>
        <tbody>{rows.map((cells) => row(cells, "td"))}</tbody>
      </table>
    </div>
  );
}

/** Every element is made here, and a reply gives only text: no HTML, image or address comes to life. */
function draw(token: MarkedToken, words: Words): ComponentChildren {
  switch (token.type) {
    case "space":
      return null;
    case "br":
    case "hr":
      return h(token.type, null);
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, drawAll(token.tokens, words));
    case "paragraph":
      return <p dir="auto">{drawAll(token.tokens, words)}</p>;
    case "heading":
      return (
        <p dir="auto" class="heading">
          {drawAll(token.tokens, words)}
        </p>
      );
    case "blockquote":
      return <blockquote dir="auto">{drawAll(token.tokens, words)}</blockquote>;
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        { start: token.start === "" ? undefined : token.start },
        drawAll(token.items, words),
      );
    case "list_item":
      return (
        <li dir="auto">
          {token.task && (token.checked ? "☑ " : "☐ ")}
          {drawAll(token.tokens, words)}
        </li>
      );
    case "table":
      return drawTable(token, words);
    case "code":
      return (
        <pre dir="ltr" class="wide">
          {words(token.text)}
        </pre>
      );
    case "codespan":
      return <code dir="ltr">{words(token.text)}</code>;
    case "link":
      if (token.raw === token.text) return words(token.raw);
      return [drawAll(token.tokens, words), " (", words(token.href), ")"];
    case "text":
      return token.tokens ? drawAll(token.tokens, words) : words(token.raw);
    case "escape":
      return words(token.text);
    default:
      return words(token.raw);
  }
}

/** A reply as Markdown, or nothing if it is too long or too deeply nested to be read as that. */
export function drawMarkdown(text: string, words: Words): ComponentChildren | undefined {
  if (text.length > LONGEST) return undefined;
  try {
    return drawAll(Lexer.lex(text, { gfm: true }), words);
  } catch {
    return undefined;
  }
}
