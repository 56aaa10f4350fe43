import type { CheckResult } from "@doubleblind/core";
import { createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { highlighter } from "../../src/text/highlight.js";
import { printable } from "../../src/text/printable.js";
import { drawMarkdown, type Words } from "./markdown.js";
import { needsALook } from "./verdicts.js";

/** Whether replies are shown as they came, and not as Markdown. */
export const RawReplies = createContext(false);

const FOLD = { characters: 1200, lines: 24 };

interface SpeechProps {
  who: string;
  text: string;
  checks?: readonly CheckResult[];
  /** It is something that the target said, and not a list of what it holds. */
  reply?: boolean;
  thinking?: string;
}

/** One message, with its evidence highlighted. For a missed fact, that is the value as said. */
export function Speech({ who, text: given, checks = [], reply, thinking }: SpeechProps): VNode {
  const text = printable(given);
  const quotes = checks
    .filter(needsALook)
    .flatMap(({ evidence, expected, blame }) => evidence ?? (blame && expected) ?? [])
    .map(printable);
  const raw = useContext(RawReplies);
  const long = text.length > FOLD.characters || text.split("\n").length > FOLD.lines;
  // A fold must not hide evidence.
  const [chosen, setOpen] = useState<boolean>();
  const open = chosen ?? quotes.some((quote) => text.includes(quote));
  const marking = (): Words => {
    const partsOf = highlighter(text, quotes);
    return (piece) =>
      partsOf(piece).map((part) =>
        part.marked ? <mark key={part.start}>{part.text}</mark> : part.text,
      );
  };
  const drawn = reply && !raw ? drawMarkdown(text, marking()) : undefined;
  return (
    <div class={who === "Target" ? "speech target" : "speech"}>
      <small>{who}</small>
      {thinking && (
        <details class="quiet thinking">
          <summary>Thinking, not scored</summary>
          <p>{printable(thinking)}</p>
        </details>
      )}
      <div class={long && !open ? "words folded" : "words"}>
        {text.trim() === "" && <em>blank</em>}
        {drawn ?? <p>{marking()(text)}</p>}
      </div>
      {long && (
        <button type="button" class="unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Show less" : "Show all"}
        </button>
      )}
    </div>
  );
}
