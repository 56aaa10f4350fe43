import { useEffect, useState } from "preact/hooks";
import type { Query } from "../src/views/queries.js";

type View =
  | "runs"
  | "overview"
  | "scenarios"
  | "scenario"
  | "conversations"
  | "conversation"
  | "review"
  | "rescore"
  | "comparison"
  | "variants"
  | "trends"
  | "twins"
  | "pair";

export type Params = Query & { turn?: string; partner?: string; at?: string };

/** All of the page's state is in the address, so everything has a link. */
export interface Route {
  view: string;
  params: Params;
}

export function queryString(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value);
  return new URLSearchParams(given).toString();
}

export function link(view: View, params: Params = {}): string {
  const query = queryString(params);
  return query ? `#/${view}?${query}` : `#/${view}`;
}

/** A conversation's id is its run's, and a number. */
export function runOf(conversationId: string | undefined): string | undefined {
  return conversationId?.replace(/-\d+$/, "");
}

export function turnLink(id: string, turn?: number, check?: string): string {
  return link("conversation", { id, turn: turn?.toString(), check });
}

function currentRoute(): Route {
  const [, view = "", query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** The present address with some parameters changed. */
export function linkWith(changes: Params): string {
  const { view, params } = currentRoute();
  return `#/${view}?${queryString({ ...params, ...changes })}`;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    // Unlike `hashchange`, it comes before the next key is handled.
    addEventListener("popstate", follow);
    follow();
    return () => removeEventListener("popstate", follow);
  }, []);
  return route;
}
