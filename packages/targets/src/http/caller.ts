import { credentialsIn, type HttpResponse, sendHttp } from "@doubleblind/models";
import { jsonOrText, parseJson } from "../answers.js";
import { stringifyExact } from "../exact-json.js";
import { missing } from "./paths.js";
import { lastAt } from "./reply/fields.js";
import type { RouteFile } from "./schema.js";
import { asText, fillData, fillHeaders, fillRecord, fillUrl, type Values } from "./templates.js";
import type { Visit } from "./visitors.js";

/** One request's answer, and what is needed to read it. */
export interface Called {
  url: URL;
  response: HttpResponse;
  /** Those of the file, and those that this user has been issued. */
  secrets: string[];
  /** Stores the values that the route's `keep` names, from the body or from each event's data. */
  keep(sources: readonly string[]): void;
}

/** The body of a successful answer. JSON that broke off must not pass for lines of text. */
export async function dataOf({ response, secrets, keep }: Called): Promise<unknown> {
  if (!response.ok) throw await response.failure();
  const body = await response.text();
  keep([body]);
  const isJson = /\bjson\b/i.test(response.headers["content-type"] ?? "") && /^\s*[{[]/.test(body);
  return isJson ? parseJson(body, secrets) : jsonOrText(body);
}

function contentOf(
  { body, form }: RouteFile,
  values: Values,
): { type: string; body: string } | undefined {
  if (body !== undefined) {
    return { type: "application/json", body: stringifyExact(fillData(body, values)) ?? "" };
  }
  if (!form) return undefined;
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries(fillRecord(form, values))) {
    if (value !== undefined) fields.append(name, asText(value));
  }
  return { type: "application/x-www-form-urlencoded", body: fields.toString() };
}

function issuedTo({ values, cookies }: Visit, url: URL): string[] {
  const texts = Object.entries(values).map(([name, value]) => [name, asText(value)]);
  const cookie = cookies?.getCookieStringSync(url.href) ?? "";
  return credentialsIn(undefined, { ...Object.fromEntries(texts), cookie });
}

/** Makes the requests of one target file. */
export class Caller {
  readonly #base: URL;

  constructor(
    private readonly file: Pick<RouteFile, "url" | "headers">,
    private readonly secrets: readonly string[],
  ) {
    this.#base = fillUrl(file.url, {});
  }

  async call(
    route: RouteFile,
    visit: Visit,
    given: Values,
    signal: AbortSignal | undefined,
  ): Promise<Called> {
    // The visit knows the ids, since the server may have issued its own.
    const values = { ...given, sessionId: undefined, ...visit.values };
    const url = fillUrl(route.url, values, this.#base);
    const content = contentOf(route, values);
    // The file's own headers may hold a key, which is not for another server.
    const shared = url.origin === this.#base.origin ? this.file.headers : undefined;
    const headers = {
      accept: "application/json, text/event-stream, */*",
      ...(content && { "content-type": content.type }),
      ...fillHeaders({ ...shared, ...route.headers }, values),
    };
    const secrets = [...this.secrets, ...issuedTo(visit, url)];
    const response = await sendHttp({
      url,
      method: route.method ?? (content ? "POST" : "GET"),
      headers,
      body: content?.body,
      cookies: visit.cookies,
      signal,
      secrets,
    });

    const issued = (source: string, documents: readonly unknown[]): unknown => {
      const [, place, name = ""] = /^(header|cookie):\s*(.+)$/.exec(source) ?? [];
      if (place === "header") return response.headers[name.toLowerCase()];
      if (place !== "cookie") return lastAt(documents, source);
      return visit.cookies
        ?.getCookiesSync(url.href, { allPaths: true })
        .find(({ key }) => key === name)?.value;
    };
    const keep = (sources: readonly string[]): void => {
      if (!route.keep) return;
      // A long id must go back as the same number.
      const documents = sources.map((source) => jsonOrText(source, BigInt));
      for (const [name, source] of Object.entries(route.keep)) {
        const value = issued(source, documents) ?? visit.values[name];
        if (value === undefined) throw missing(`keep.${name}`, source, documents.at(-1));
        visit.values[name] = value;
      }
    };
    return { url, response, secrets, keep };
  }
}
