import { asNumber } from "../loose-values.js";
import { isRecord, valueAt } from "../paths.js";
import type { Paging } from "../schema.js";

/** One answer of a listing. */
export interface Page {
  data: unknown;
  url: URL;
  /** By lower-case name. */
  headers: Readonly<Record<string, string | undefined>>;
}

/** How to ask for a page: at another address, or with one parameter set. */
export type PageRequest = { link: string } | { param: string; value: string | number };

/** How far the reading of a listing has come. */
export interface Progress {
  pages: number;
  items: number;
  /** How the last page was asked for. */
  asked?: PageRequest;
}

/** The objects in which APIs put what they say about pages. */
const HOLDERS = [
  "",
  "meta",
  "metadata",
  "pagination",
  "meta.pagination",
  "paging",
  "pageInfo",
  "page_info",
  "links",
  "_links",
  "response_metadata",
];

const spellings = (...names: string[]): string[] => [
  ...new Set(
    names.flatMap((name) => [name, name.replace(/_\w/g, (at) => at.slice(1).toUpperCase())]),
  ),
];

const LINKS = spellings("next", "next.href", "next_url", "next_link", "next_page_url", "next_page");
const TOTALS = spellings("total", "total_count", "total_items", "total_results", "total_elements");
const PAGE_NUMBERS = spellings("page", "current_page", "page_number");
const LAST_PAGES = spellings("total_pages", "page_count", "last_page", "pages");
const MORE = spellings(
  "has_more",
  "has_next",
  "has_next_page",
  "more",
  "truncated",
  "is_truncated",
);
/** Fields that hold a cursor, each with the parameter in which it usually goes back. */
const CURSORS = Object.entries({
  next_page_token: "page_token",
  nextPageToken: "pageToken",
  next_token: "next_token",
  nextToken: "nextToken",
  next_offset: "offset",
  nextOffset: "offset",
  next_page: "page",
  nextPage: "page",
  next_cursor: "cursor",
  nextCursor: "cursor",
});
const NAMED_CURSORS = [...CURSORS.map(([name]) => name), "next", "cursor"];

const isToken = (value: unknown): value is string | number =>
  (typeof value === "string" || typeof value === "number") && Boolean(value);
const isLink = (value: unknown): value is string =>
  typeof value === "string" && /^(?:https?:\/\/|\.?\/|\?|[\w/-]+\?\w)/i.test(value);
const isNumber = (value: unknown): value is number => typeof value === "number";

/** What a page says about the others, beside its list at `list`. */
export class PageSigns {
  readonly #holders: unknown[];

  constructor(
    private readonly page: Page,
    list: string,
  ) {
    const parent = valueAt(page.data, list.replace(/\[\*\].*/, "").replace(/\.?[^.]*$/, ""));
    const holders = [parent, page.data].flatMap((data) => HOLDERS.map((at) => valueAt(data, at)));
    // Memory is read after every turn, and most answers have no holder but themselves.
    this.#holders = [...new Set(holders.filter(isRecord))];
  }

  #values(names: readonly string[]): unknown[] {
    return names.flatMap((name) => this.#holders.map((holder) => valueAt(holder, name)));
  }

  #numbers(names: readonly string[]): number[] {
    return this.#values(names).map(asNumber).filter(isNumber);
  }

  #link(): string | undefined {
    const header = /<([^>]+)>[^,<]*\brel="?next\b/i.exec(this.page.headers.link ?? "")?.[1];
    return header ?? this.#values(LINKS).find(isLink);
  }

  #number({ pages, asked }: Progress, param: string): number {
    if (asked && "param" in asked && asked.param === param && isNumber(asked.value))
      return asked.value;
    const inUrl = asNumber(this.page.url.searchParams.get(param));
    return this.#numbers(PAGE_NUMBERS)[0] ?? (isNumber(inUrl) ? inUrl : pages);
  }

  /** Where it says that it stands, which tells it from another page with the same entries. */
  position(): unknown[] {
    return this.#values([...LINKS, ...NAMED_CURSORS, "page", "offset", "skip"]).filter(isToken);
  }

  /** Whether it says in so many words that there is more. */
  flag(): boolean | undefined {
    return this.#values(MORE).find((value) => typeof value === "boolean");
  }

  /** Whether its flag or its counts say that there is more. `undefined` if it has neither. */
  hasMore({ pages, items }: Progress): boolean | undefined {
    const inHeader = [asNumber(this.page.headers["x-total-count"])].filter(isNumber);
    const [total] = [...inHeader, ...this.#numbers(TOTALS)];
    const [last] = this.#numbers(LAST_PAGES);
    const said =
      this.flag() ??
      (total === undefined ? undefined : items < total) ??
      (last === undefined ? undefined : pages < last);
    // A `count` may be that of this page alone, so it never says that the listing is at its end.
    return said ?? (this.#numbers(["count"]).some((count) => items < count) || undefined);
  }

  /** The next page, as the target file says to ask for it. */
  nextAs({ by, next, param = by }: Paging, progress: Progress): PageRequest | undefined {
    if (by === "page") return { param, value: this.#number(progress, param) + 1 };
    if (by === "offset") return { param, value: progress.items };
    const found =
      next === undefined ? this.#values(NAMED_CURSORS) : [valueAt(this.page.data, next)];
    const value = by === "link" && next === undefined ? this.#link() : found.find(isToken);
    if (value === undefined) return undefined;
    return by === "link" ? { link: String(value) } : { param, value };
  }

  /** The next page, by the usual conventions. */
  next(progress: Progress): PageRequest | undefined {
    const link = this.#link();
    if (link) return { link };
    for (const [name, param] of CURSORS) {
      const value = this.#values([name]).find(isToken);
      if (value !== undefined) return { param, value };
    }
    const { searchParams } = this.page.url;
    const offset = ["offset", "skip"].find(
      (name) => searchParams.has(name) || this.#numbers([name]).length > 0,
    );
    const bare = this.#values(["next"]).find(isToken);
    if (bare !== undefined)
      return { param: isNumber(bare) ? (offset ?? "page") : "cursor", value: bare };
    if (!this.hasMore(progress)) return undefined;
    const cursor = this.#values(["cursor"]).find(isToken);
    if (cursor !== undefined) return { param: "cursor", value: cursor };
    return this.nextAs(offset ? { by: "offset", param: offset } : { by: "page" }, progress);
  }
}
