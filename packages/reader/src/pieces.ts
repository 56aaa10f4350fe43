import { contentWords, sentences } from "@doubleblind/match";

/** Entailment models were trained on a few sentences at a time, and lose track in more. */
const PIECE_LENGTH = 480;
const MOST_PIECES = 4;

const WRAP = new RegExp(
  String.raw`\S(?:.{0,${PIECE_LENGTH - 1}}(?!\S)|.{${PIECE_LENGTH - 1}})`,
  "gsu",
);

/** Where each sentence lies. One that is too long for a piece is cut, between words if it has any. */
function spansOf(text: string): [start: number, end: number][] {
  let at = 0;
  return sentences(text)
    .flatMap((sentence) => sentence.match(WRAP) ?? [])
    .map((part) => {
      const start = text.indexOf(part, at);
      at = start + part.length;
      return [start, at];
    });
}

/** Exact slices of a text. Each starts on the last sentence of the one before, for its pronouns. */
function piecesOf(text: string): string[] {
  const pieces: [start: number, end: number][] = [];
  let previous = 0;
  for (const [start, end] of spansOf(text)) {
    const last = pieces.at(-1);
    if (last && end - last[0] <= PIECE_LENGTH) last[1] = end;
    else pieces.push([last && end - previous <= PIECE_LENGTH ? previous : start, end]);
    previous = start;
  }
  return pieces.map((span) => text.slice(...span));
}

/** The pieces worth reading: of a long text, the few that share most words with the claim. */
export function piecesFor(text: string, claim: string): string[] {
  const wanted = new Set(contentWords(claim));
  const shared = (piece: string): number =>
    new Set(contentWords(piece).filter((word) => wanted.has(word))).size;
  return piecesOf(text)
    .map((piece) => ({ piece, shared: shared(piece) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_PIECES)
    .map(({ piece }) => piece);
}
