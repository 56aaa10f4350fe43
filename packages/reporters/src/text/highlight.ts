/** Cuts text into parts, marking every place where one of the quotes stands, exactly as given. */
export function highlight(
  text: string,
  quotes: readonly string[],
): { start: number; text: string; marked: boolean }[] {
  const marked = new Uint8Array(text.length);
  for (const quote of quotes.filter((given) => given.trim())) {
    for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + quote.length)) {
      marked.fill(1, at, at + quote.length);
    }
  }
  const parts = [];
  for (let start = 0; start < text.length; ) {
    const change = marked.indexOf(marked[start] ? 0 : 1, start);
    const end = change < 0 ? text.length : change;
    parts.push({ start, text: text.slice(start, end), marked: marked[start] === 1 });
    start = end;
  }
  return parts;
}
