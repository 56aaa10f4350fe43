import { get } from "node:http";
import { InputError } from "@doubleblind/core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { largeResult, sampleComparison, sampleDetail, sampleHeader } from "../samples.test-kit.js";
import { isOwnHost } from "./host.js";
import { serveViewer } from "./serve.js";

const result = largeResult(10_000, "Hương");
const source = {
  runs: async () => [sampleHeader("a")],
  async result(id) {
    if (id !== "run") throw new InputError(`The log has no run "${id}".`);
    return result;
  },
  detail: async () => sampleDetail("a"),
  compare: async () => sampleComparison("a"),
};

let viewer: Awaited<ReturnType<typeof serveViewer>>;
beforeAll(async () => {
  viewer = await serveViewer(source);
});
afterAll(() => viewer.close());

const ask = async (path) => (await fetch(`${viewer.url}/api/${path}`)).json();

it("serves the page on loopback", async () => {
  expect(viewer.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const response = await fetch(viewer.url);
  expect(response.headers.get("x-frame-options")).toBe("DENY");
  expect(await response.text()).toContain("connect-src 'self'");
});

it("pages through 10,000 conversations, worst first", async () => {
  const first = await ask("conversations?run=run");
  expect(first).toMatchObject({ page: 1, pages: 200, total: 10_000 });
  expect(first.items).toHaveLength(50);
  expect(first.items[0].id).toBe("run-2");
  expect((await ask("conversations?run=run&page=9999")).items.at(-1).id).toBe("run-9999");
  expect((await ask("conversations?run=run&page=nonsense")).page).toBe(1);
  expect(JSON.stringify(await ask("overview?run=run")).length).toBeLessThan(10_000);
});

it.each([
  ["verdict=pass", 5000],
  ["scenario=life-7", 1],
  ["search=HUONG+life-9999", 1],
  ["search=.*", 0],
  ["check=fact-extraction&blame=not-stored", 10_000],
  ["blame=lost", 0],
])("filters by %s", async (filter, total) => {
  expect((await ask(`conversations?run=run&${filter}`)).total).toBe(total);
});

it("says what is missing", async () => {
  const response = await fetch(`${viewer.url}/api/overview?run=other`);
  expect([response.status, await response.text()]).toEqual([404, 'The log has no run "other".']);
});

it("is read-only", async () => {
  expect((await fetch(`${viewer.url}/api/runs`, { method: "POST" })).status).toBe(405);
});

it("refuses a request for another host name", async () => {
  const status = await new Promise((resolve) =>
    get(`${viewer.url}/api/runs`, { headers: { host: "other.example" } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(status).toBe(403);
});

it.each([
  ["localhost:80", "127.0.0.1", true],
  ["[::1]:80", "::1", true],
  ["192.0.2.7:80", "0.0.0.0", true],
  ["192.0.2.7:80", "127.0.0.1", false],
  ["other.example", "0.0.0.0", false],
  ["localhost.other.example", "127.0.0.1", false],
  [undefined, "127.0.0.1", false],
])("takes Host %s on %s to be its own: %s", (header, listening, own) => {
  expect(isOwnHost(header, listening)).toBe(own);
});

it("names a port that is taken", async () => {
  const port = Number(new URL(viewer.url).port);
  await expect(serveViewer(source, { port })).rejects.toThrow(/EADDRINUSE.*Choose another port/);
});
