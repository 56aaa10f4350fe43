/** One page of a list that may be long. Pages count from 1. */
export interface Page<T> {
  items: T[];
  page: number;
  pages: number;
  total: number;
}

const PAGE_SIZE = 50;

/** A page out of range gives the nearest one. */
export function pageOf<T>(all: readonly T[], wanted: string | undefined): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(wanted)) || 1));
  const items = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return { items, page, pages, total: all.length };
}

/** Whether every word of the search is in one of the texts, whatever its case and accents. */
export function matches(search: string, texts: () => (string | undefined)[]): boolean {
  if (!search.trim()) return true;
  const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const haystack = fold(texts().join("\n"));
  return fold(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
