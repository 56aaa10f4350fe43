import { CallError } from "@doubleblind/core";
import { quote } from "@doubleblind/models";
import type { AnswerFile } from "../schema.js";

/** The text that one event holds. */
export interface Piece {
  text: string;
  /** The event's name, or else the type in its data. Empty if it has neither. */
  kind: string;
  /** It is the `until` event. */
  closes: boolean;
}

/** Kinds of event that tell of the work, and are no part of the reply. */
const ASIDE = /status|progress|reasoning|think|thought|tool|^(ping|heartbeat|log|debug)$/i;

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "");

const joined = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join("");

/** Many streams end by sending the whole reply again, which then stands for all that came before. */
function withoutRepeats(pieces: readonly Piece[]): Piece[] {
  let kept: Piece[] = [];
  let said = "";
  for (const [index, piece] of pieces.entries()) {
    const isLast = index === pieces.length - 1 && kept.length > 1;
    const standsOut = piece.closes || piece.kind !== kept.at(-1)?.kind || isLast;
    const own = letters(piece.text);
    if (standsOut && said !== "" && own.startsWith(said)) [kept, said] = [[], ""];
    kept.push(piece);
    said += own;
  }
  return kept;
}

/** The reply that a stream's pieces make up. Without `when`, it must be clear which ones count. */
export function textOf(
  all: readonly Piece[],
  { when, cumulative }: NonNullable<AnswerFile["stream"]>,
  secrets: readonly string[],
): string {
  let pieces = all.filter(({ text }) => text !== "");
  if (when === undefined) {
    const hasPlain = pieces.some(({ kind, closes }) => kind === "" && !closes);
    pieces = pieces.filter(({ kind, closes }) => (hasPlain ? !kind || closes : !ASIDE.test(kind)));
  }
  if (cumulative) return pieces.at(-1)?.text ?? "";
  pieces = withoutRepeats(pieces);
  const kinds = new Set(pieces.flatMap(({ kind, closes }) => (closes ? [] : [kind])));
  if (when !== undefined || kinds.size <= 1) return joined(pieces);
  const message = `The target's stream has text in several kinds of event: ${quote([...kinds].join(", "), secrets)}. Set \`stream.when\` in the target file to the one that holds the reply.`;
  throw new CallError(message, { kind: "permanent" });
}
