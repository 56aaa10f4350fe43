import { CallError, type Embedder, type SearchResult } from "@doubleblind/core";
import { terms } from "../language/words.js";

/** A message that can be searched for. */
export interface Passage {
  text: string;
  terms: string[];
  embedding?: { model: string; vector: number[] };
}

// The usual BM25 constants.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Best first, and the newer of two that score the same. */
function rank(passages: readonly Passage[], scores: number[]): SearchResult[] {
  return passages
    .map(({ text }, index) => ({ text, score: Math.round((scores[index] ?? 0) * 1e4) / 1e4 }))
    .filter(({ score }) => score > 0)
    .reverse()
    .sort((a, b) => b.score - a.score);
}

/** BM25 over one user's messages. SQLite's own would weigh words by every user's. */
export function searchByWords(passages: readonly Passage[], query: string): SearchResult[] {
  const meanLength = passages.reduce((sum, p) => sum + p.terms.length, 0) / passages.length;
  const weights = [...new Set(terms(query))].map((term) => {
    const holders = passages.filter((passage) => passage.terms.includes(term)).length;
    return { term, rarity: Math.log(1 + (passages.length - holders + 0.5) / (holders + 0.5)) };
  });
  const scores = passages.map((passage) => {
    const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * passage.terms.length) / meanLength;
    const total = weights.reduce((sum, { term, rarity }) => {
      const count = passage.terms.filter((other) => other === term).length;
      return sum + (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
    }, 0);
    return total / (total + 1);
  });
  return rank(passages, scores);
}

function cosine(a: number[], b: number[]): number {
  const dot = (x: number[], y: number[]): number => x.reduce((s, v, i) => s + v * (y[i] ?? 0), 0);
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** One embedding for each text, marked with the model that made it. */
export async function embedAll(
  embedder: Embedder,
  texts: string[],
  signal?: AbortSignal,
): Promise<NonNullable<Passage["embedding"]>[]> {
  const vectors = await embedder.embed(texts, { signal });
  if (vectors.length !== texts.length) {
    const problem = `${embedder.name} gave ${vectors.length} vectors for ${texts.length} texts.`;
    throw new CallError(problem, { kind: "permanent" });
  }
  return vectors.map((vector) => ({ model: embedder.name, vector }));
}

/** Cosine ranking. Messages stored under another embedder, or none, are embedded first. */
export async function searchByMeaning(
  passages: readonly Passage[],
  query: string,
  embedder: Embedder,
  signal?: AbortSignal,
): Promise<SearchResult[]> {
  if (passages.length === 0) return [];
  const stale = passages.filter(({ embedding }) => embedding?.model !== embedder.name);
  const [sought, ...fresh] = await embedAll(embedder, [query, ...stale.map((p) => p.text)], signal);
  for (const [index, passage] of stale.entries()) passage.embedding = fresh[index];
  const scores = passages.map((p) => cosine(sought?.vector ?? [], p.embedding?.vector ?? []));
  return rank(passages, scores);
}
