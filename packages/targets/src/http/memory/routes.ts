import { setTimeout as sleep } from "node:timers/promises";
import type { Target, UserRequest } from "@doubleblind/core";
import { reportedFailure, webPage } from "../../answers.js";
import { type Called, type Caller, dataOf } from "../caller.js";
import { fits, isRecord, valueAt } from "../paths.js";
import { isFailure } from "../reply/fields.js";
import type { MemoryRoutes, RouteFile } from "../schema.js";
import { escapeTemplate, type Values } from "../templates.js";
import type { Visitors } from "../visitors.js";
import { memoryIn, resultsIn } from "./mappings.js";
import type { Page, PageRequest } from "./next-page.js";
import { allPages, joinPages, urlOfPage } from "./pages.js";
import { type LookUpRoute, UnfoundRoutes } from "./unfound-routes.js";

const POLL_MS = 250;

/** A parameter goes in the body if the body has a field of its name, and else in the query. */
function routeOfPage(route: RouteFile, last: URL, request: PageRequest): RouteFile {
  const { body } = route;
  if ("param" in request && isRecord(body) && request.param in body) {
    const { param, value } = request;
    return {
      ...route,
      body: { ...body, [param]: typeof value === "string" ? escapeTemplate(value) : value },
    };
  }
  return { ...route, url: escapeTemplate(urlOfPage(last, request).href) };
}

const holdsNothing = (list: unknown): boolean => !Array.isArray(list) || list.length === 0;

/** The methods of a target that are about a user, and not about one chat. */
export function memoryRoutes(
  { ingest, settle, memory, search, closeUser }: MemoryRoutes,
  caller: Caller,
  visitors: Visitors,
  onWarning?: (message: string) => void,
): Pick<Target, "ingest" | "settle" | "memory" | "search"> &
  Required<Pick<Target, "closeUser" | "dispose">> {
  const unfound = new UnfoundRoutes();
  let hasSettled = false;

  const call = (
    route: RouteFile,
    { userId, signal }: UserRequest,
    values: Values = {},
  ): Promise<Called> => caller.call(route, visitors.latest(userId), values, signal);

  /** `undefined` if the route does not know the user: it answers 404, or an error in place of `list`. */
  async function pageOf(
    name: LookUpRoute,
    called: Called,
    list?: string,
  ): Promise<Page | undefined> {
    const { response, url, secrets } = called;
    if (response.status === 404) {
      unfound.missed(name, "404", (await response.failure()).message);
      return undefined;
    }
    const data = await dataOf(called);
    const error = valueAt(data, "error");
    if (list !== undefined && isFailure(error) && holdsNothing(valueAt(data, list))) {
      unfound.missed(name, "with an error", reportedFailure(error, secrets).message);
      return undefined;
    }
    const page = list !== undefined && webPage(data, name, unfound.hasAnswered(name));
    if (page) throw page;
    unfound.answered(name);
    return { data, url, headers: response.headers };
  }

  return {
    ingest:
      ingest &&
      (async ({ userId, sessionId, sentAt, messages, signal }) => {
        const visit = visitors.session(userId, sessionId);
        const called = await caller.call(ingest, visit, { sentAt, messages }, signal);
        const data = await dataOf(called);
        const error = valueAt(data, "error");
        const failure = isFailure(error)
          ? reportedFailure(error, called.secrets)
          : webPage(data, "ingest", false);
        if (failure) throw failure;
      }),
    settle:
      settle &&
      (async (request) => {
        for (;;) {
          const data = await dataOf(await call(settle, request));
          const page = webPage(data, "settle", true);
          if (page && hasSettled) throw page;
          hasSettled = !page;
          if (fits(data, settle.until ?? {})) return;
          await sleep(POLL_MS, undefined, { signal: request.signal });
        }
      }),
    memory:
      memory &&
      (async (request) => {
        const read = async (route: RouteFile): Promise<Page | undefined> =>
          pageOf("memory", await call(route, request), memory.facts);
        const first = await read(memory);
        if (!first) return undefined;
        const pages = await allPages(first, memory, (last, next) =>
          read(routeOfPage(memory, last, next)),
        );
        return joinPages(pages.map((data) => memoryIn(data, memory)));
      }),
    search:
      search &&
      (async (request) => {
        const { query, limit, sentAt } = request;
        const page = await pageOf(
          "search",
          await call(search, request, { query, limit, sentAt }),
          search.results,
        );
        return page && resultsIn(page.data, search).slice(0, limit);
      }),
    async closeUser(request): Promise<void> {
      try {
        if (closeUser)
          await pageOf("closeUser", await call({ method: "DELETE", ...closeUser }, request));
      } finally {
        visitors.forget(request.userId);
      }
    },
    async dispose(): Promise<void> {
      for (const warning of unfound.warnings()) onWarning?.(warning);
    },
  };
}
