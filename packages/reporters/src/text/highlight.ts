/** A run of text, and whether it is evidence. */
export interface Part {
  start: number;
  text: string;
  marked: boolean;
}

function marksIn(text: string, quotes: readonly string[]): Uint8Array {
  const marked = new Uint8Array(text.length);
  for (const quote of quotes.filter((given) => given.trim())) {
    for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + quote.length)) {
      marked.fill(1, at, at + quote.length);
    }
  }
  return marked;
}

function partsOf(text: string, marked: Uint8Array): Part[] {
  const parts = [];
  for (let start = 0; start < text.length; ) {
    const change = marked.indexOf(marked[start] ? 0 : 1, start);
    const end = change < 0 ? text.length : change;
    parts.push({ start, text: text.slice(start, end), marked: marked[start] === 1 });
    start = end;
  }
  return parts;
}

/**
 * Marks where the quotes stand in `source`, exactly as given. The function that it returns takes the
 * source whole, or its pieces in order, so a quote stays marked across the markup between them.
 */
export function highlighter(source: string, quotes: readonly string[]): (piece: string) => Part[] {
  const inSource = marksIn(source, quotes);
  let cursor = 0;
  return (piece) => {
    const marked = marksIn(piece, quotes);
    // By line, as a list or a quotation has markup at the start of each.
    for (const { 0: line, index } of piece.matchAll(/.+/g)) {
      const at = source.indexOf(line, cursor);
      if (at < 0) continue;
      cursor = at + line.length;
      inSource.subarray(at, cursor).forEach((mark, offset) => {
        if (mark) marked[index + offset] = 1;
      });
    }
    return partsOf(piece, marked);
  };
}
