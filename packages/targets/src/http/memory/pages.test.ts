import { expect, test } from "vitest";
import { loopback, open, status } from "../../../test/open.test-kit.js";

const ALL = ["a", "b", "c", "d", "e"];
const from = (at) => ALL.slice(at, at + 2);
const after = (at, value) => (at + 2 < ALL.length ? value : null);
const number = (query, name, first = 0) => Number(query.get(name) ?? first);
const byPage =
  (answer, first = 1, name = "page") =>
  (request, out) => {
    const page = number(request.query, name, first);
    return answer((page - first) * 2, page, out);
  };
const by =
  (name, answer) =>
  ({ query }) =>
    answer(number(query, name));

async function read(answer, memory) {
  const { url, requests } = await loopback(answer);
  const { target } = await open({
    url,
    body: { text: "{{message}}" },
    memory: { url: "/m?user={{userId}}", facts: "results", ...memory },
  });
  const { facts } = await target.memory({ userId: "u1" });
  expect(requests.map(({ query }) => query.get("user"))).toEqual(requests.map(() => "u1"));
  return facts.map(({ value }) => value);
}

test.each([
  [
    "a link",
    byPage((at, page) => ({
      count: 5,
      next: after(at, `/m?user=u1&page=${page + 1}`),
      results: from(at),
    })),
  ],
  [
    "a link that names another host, on the named one",
    byPage((at, page) => ({
      links: { next: after(at, `http://127.0.0.1:1/m?page=${page + 1}`) },
      results: from(at),
    })),
  ],
  [
    "a Link header",
    byPage((at, page, out) =>
      status(
        out,
        200,
        from(at),
        after(at, { link: `<?page=1>; rel="first", <?page=${page + 1}>; rel="next"` }) ?? {},
      ),
    ),
    { facts: "$" },
  ],
  ["a cursor", by("cursor", (at) => ({ next_cursor: after(at, `${at + 2}`), results: from(at) }))],
  ["a bare `next`", by("cursor", (at) => ({ next: after(at, `${at + 2}`), results: from(at) }))],
  [
    "a page token",
    by("pageToken", (at) => ({ nextPageToken: after(at, `${at + 2}`) ?? "", results: from(at) })),
  ],
  [
    "a number of pages",
    byPage((at, page) => ({ meta: { page, totalPages: 3 }, results: from(at) })),
  ],
  ["pages from 0", byPage((at, page) => ({ page, total: 5, results: from(at) }), 0)],
  ["a count alone", byPage((at) => ({ count: 5, results: from(at) }))],
  [
    "an offset",
    by("offset", (at) => ({ data: { offset: at, has_more: at < 3, items: from(at) } })),
    { facts: "data.items" },
  ],
  [
    "the file's page",
    byPage((at) => ({ results: from(at) }), 1, "p"),
    { pages: { by: "page", param: "p" } },
  ],
  [
    "the file's page, to a 404",
    byPage((at, _, out) => (at > 4 ? status(out, 404) : { results: from(at) })),
    { pages: { by: "page" } },
  ],
  [
    "the file's cursor",
    ({ query }) => ({ results: from(ALL.indexOf(query.get("after")) + 1) }),
    { pages: { by: "cursor", next: "results[-1]", param: "after" } },
  ],
  [
    "a cursor in the body",
    ({ body }) => ({ nextCursor: after(body.cursor, body.cursor + 2), results: from(body.cursor) }),
    { body: { cursor: 0 } },
  ],
  [
    "a cursor that never ends",
    by("cursor", (at) => ({ next_cursor: Math.min(at + 2, 5), results: from(at) })),
  ],
])("follows %s", async (_, answer, memory) => {
  expect(await read(answer, memory)).toEqual(ALL);
});

test.each([
  ["ignores the page", () => ({ count: 5, results: from(0) })],
  ["ignores the cursor", () => ({ next_cursor: "x", results: from(0) })],
  ["has a flag", () => ({ hasMore: true, results: from(0) })],
  ["has a header", (_, out) => status(out, 200, { results: from(0) }, { "x-total-count": 5 })],
  [
    "loses a page",
    byPage((at, _, out) => (at ? status(out, 404) : { next: "?page=2", results: from(0) })),
  ],
  ["ends early", byPage((at) => ({ total: 5, results: at ? [] : from(0) }))],
])("a listing that %s is not taken for the whole", async (_, answer) => {
  await expect(read(answer)).rejects.toThrow(/more than the 2 entries.*memory\.pages/);
});

test("one answer is the whole if it says so, if the file does, or if it is a profile", async () => {
  expect(await read(() => ({ count: 2, next: null, results: from(0) }))).toEqual(from(0));
  expect(await read(() => ({ count: 5, results: from(0) }), { pages: false })).toEqual(from(0));
  expect(await read(() => ({ next: "Lisbon", count: 9 }), { facts: "$" })).toEqual(["Lisbon", "9"]);
});

test("the protocol's memory is followed too, and its people count once", async () => {
  const people = [{ relation: "sister" }];
  const { url } = await loopback(
    byPage((at) => ({ total: 5, people, facts: from(at).map((value) => ({ value })) })),
  );
  const { target } = await open({ adapter: "protocol", url });
  expect(await target.memory({ userId: "u1" })).toEqual({
    people,
    facts: ALL.map((value) => ({ value })),
  });
});
