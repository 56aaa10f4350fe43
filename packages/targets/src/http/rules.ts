import type { Problem } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import type { HttpFile, MemoryRoutes, RouteFile } from "./schema.js";
import { CHAT_NAMES, placeholdersIn } from "./templates.js";

const USER = ["userId", "sessionId"];

/** The placeholders that each route can fill, besides those that were kept. */
const ROUTE_NAMES = [
  ["login", ["userId"]],
  ["startSession", USER],
  ["assessment", [...USER, "topic", "topicId", "maxTurns", "scale"]],
  ["state", [...CHAT_NAMES, "topicId"]],
] as const;
const MEMORY_ROUTE_NAMES = [
  ["ingest", [...USER, "messages", "sentAt"]],
  ["settle", USER],
  ["memory", USER],
  ["search", [...USER, "query", "limit", "sentAt"]],
  ["closeUser", USER],
] as const;

export const templatesOf = ({ url, headers, body, form }: Partial<RouteFile>): object => ({
  url,
  headers,
  body,
  form,
});

export const keptNames = (file: HttpFile): string[] =>
  [file, file.login, file.startSession, file.assessment].flatMap((route) =>
    Object.keys(route?.keep ?? {}),
  );

/** Whether a request has any of these placeholders. */
export const uses = (route: RouteFile, names: readonly string[]): boolean =>
  placeholdersIn(templatesOf(route)).some(({ name }) => names.includes(name));

export function unknownPlaceholders(
  template: unknown,
  known: readonly string[],
  at: readonly PropertyKey[] = [],
): Problem[] {
  return placeholdersIn(template, at)
    .filter(({ name }) => !known.includes(name))
    .map(({ name, path }) => ({
      path,
      message: `{{${name}}} is not known here.${suggest(name, known)}`,
    }));
}

function routeProblems(
  route: Partial<RouteFile>,
  known: readonly string[],
  at: string[],
): Problem[] {
  const problems = unknownPlaceholders(templatesOf(route), known, at);
  const contents = [route.body, route.form].filter((content) => content !== undefined).length;
  if (contents > 1) problems.push({ path: [...at, "form"], message: "cannot go with `body`" });
  if (contents > 0 && route.method === "GET") {
    problems.push({
      path: [...at, "method"],
      message: "GET has no body. Put the values in `url`.",
    });
  }
  if (/^([a-z]+:\/\/[^/?]*)?\{\{/i.test(route.url ?? "")) {
    problems.push({
      path: [...at, "url"],
      message: "can have placeholders only in its path and query",
    });
  }
  return problems;
}

/** What is wrong with the routes about a user that their schema cannot say. */
export function memoryRouteProblems(file: MemoryRoutes, kept: readonly string[] = []): Problem[] {
  const problems = MEMORY_ROUTE_NAMES.flatMap(([route, names]) =>
    routeProblems(file[route] ?? {}, [...names, ...kept], [route]),
  );
  if (problems.length > 0 || !file.ingest || uses(file.ingest, ["messages"])) return problems;
  const message = 'never sends the chat. Add, for example, `body: { messages: "{{messages}}" }`.';
  return [{ path: ["ingest"], message }];
}

/** What is wrong with an HTTP target that its schema cannot say. */
export function httpProblems(file: HttpFile): Problem[] {
  const kept = keptNames(file);
  const hasId = file.examiner?.topicId !== undefined;
  const check = (route: Partial<RouteFile>, names: readonly string[], at: string[]): Problem[] =>
    routeProblems(route, [...names.filter((name) => hasId || name !== "topicId"), ...kept], at);

  const problems = [
    ...check(file, [...CHAT_NAMES, "topicId"], []),
    ...ROUTE_NAMES.flatMap(([route, names]) => check(file[route] ?? {}, names, [route])),
    ...memoryRouteProblems(file, kept),
  ];
  if (problems.length === 0 && !uses(file, ["message", "messages"])) {
    const message =
      'never sends the message. Add, for example, `body: { text: "{{message}}" }`, with the quotes.';
    problems.push({ path: [file.body === undefined ? "url" : "body"], message });
  }
  return problems;
}
