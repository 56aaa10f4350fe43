import { isDeepStrictEqual } from "node:util";
import { CallError, type Memory } from "@doubleblind/core";
import { valueAt } from "../paths.js";
import type { Paging } from "../schema.js";
import { type Page, type PageRequest, PageSigns, type Progress } from "./next-page.js";

const MOST_PAGES = 1000;

/** The address of a page. Only a link's path and query are taken, so keys stay on the named host. */
export function urlOfPage(last: URL, request: PageRequest): URL {
  const url = new URL(last);
  if ("param" in request) url.searchParams.set(request.param, String(request.value));
  else if (URL.canParse(request.link, last.href)) {
    const { pathname, searchParams } = new URL(request.link, last);
    url.pathname = pathname;
    // A link may leave out the user's id or a key, and must not be followed without them.
    for (const name of searchParams.keys()) url.searchParams.delete(name);
    for (const [name, value] of searchParams) url.searchParams.append(name, value);
  }
  return url;
}

function incomplete({ items }: Progress, why: string): CallError {
  const message = `The target's memory has more than the ${items} entries that could be read: ${why} Set \`memory.pages\` in a target file, to false if the first answer is the whole.`;
  return new CallError(message, { kind: "permanent" });
}

/**
 * The data of every page of a listing. One that plainly has more than can be read is an error, since
 * the rest would count as never stored. `ask` gives `undefined` for a page that does not exist.
 */
export async function allPages(
  first: Page,
  { facts: list, pages: paging }: { facts: string; pages?: Paging | false },
  ask: (last: URL, request: PageRequest) => Promise<Page | undefined>,
): Promise<unknown[]> {
  // In a profile, `next` and `count` may be facts about the user.
  if (paging === false || !Array.isArray(valueAt(first.data, list))) return [first.data];
  const all: unknown[] = [];
  const seen = new Set<string>();
  const progress: Progress = { pages: 0, items: 0 };
  const isCounted = paging?.by === "page" || paging?.by === "offset";

  for (let page = first; ; ) {
    const items = [valueAt(page.data, list) ?? []].flat();
    const signs = new PageSigns(page, list);
    const mark = JSON.stringify([items, signs.position()]);
    if (seen.has(mark)) throw incomplete(progress, "it sent the same page again.");
    seen.add(mark);
    all.push(page.data);
    progress.pages += 1;
    progress.items += items.length;

    const hasMore = signs.hasMore(progress);
    const offered = paging ? signs.nextAs(paging, progress) : signs.next(progress);
    // Some APIs give a cursor even at the end, from which later entries can be fetched.
    const isSpent = items.length === 0 && (isCounted || isDeepStrictEqual(offered, progress.asked));
    const isOver = isSpent || (isCounted ? hasMore : signs.flag()) === false;
    const request = isOver ? undefined : offered;
    if (request && progress.pages >= MOST_PAGES)
      throw incomplete(progress, `it has over ${MOST_PAGES} pages.`);
    const next = request && (await ask(page.url, request));
    if (!next && (hasMore || (request && !isCounted)))
      throw incomplete(progress, "its next page was not found.");
    if (!next) return all;
    progress.asked = request;
    page = next;
  }
}

/** The pages as one memory. People and changes may stand whole on every page. */
export function joinPages(pages: readonly Memory[]): Memory {
  const once = <T>(lists: (T[] | undefined)[]): T[] | undefined =>
    lists[0] &&
    [...new Map(lists.map((list) => [JSON.stringify(list), list ?? []])).values()].flat();
  return {
    facts: pages.flatMap(({ facts }) => facts),
    people: once(pages.map(({ people }) => people)),
    changes: once(pages.map(({ changes }) => changes)),
  };
}
