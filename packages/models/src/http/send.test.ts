import { createServer } from "node:http";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { failureOf, listen, loopback, status } from "../../test/loopback.test-kit.js";
import { proxyFor } from "./dispatcher.js";
import { retryAfterMs } from "./retry-after.js";
import { sendHttp } from "./send.js";

const post = async (url, more) =>
  (await sendHttp({ url: new URL(url), method: "POST", body: "hi", ...more })).text();

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
])("unpacks %s, and limits the unpacked size", async (name, pack) => {
  const { url } = await loopback((_, out) =>
    out.setHeader("content-encoding", name).end(pack("é".repeat(5000))),
  );
  expect(await post(url)).toBe("é".repeat(5000));
  await expect(post(url, { maxBytes: 1000 })).rejects.toThrow(/limit of 1000 bytes/);
});

test("follows a redirect on the same server, and to no other", async () => {
  const other = await loopback(() => ({}));
  const routes = { "/old": "/new", "/away": other.url, "/loop": "/loop" };
  const { url } = await loopback(({ path, body }, out) =>
    routes[path] ? status(out, 307, {}, { location: routes[path] }) : out.end(body),
  );
  expect(await post(`${url}/old`)).toBe("hi");
  await expect(post(`${url}/loop`)).rejects.toThrow(/more than 5/);
  await expect(post(`${url}/away`)).rejects.toThrow(/redirects to/);
  expect(other.requests).toEqual([]);
});

test("only a refused connection is certainly undelivered", async () => {
  const dropping = await loopback((_, out) => out.destroy());
  expect(await failureOf(post(dropping.url))).toMatchObject({
    kind: "transient",
    undelivered: false,
  });
  await dropping.close();
  expect(await failureOf(post(dropping.url))).toMatchObject({
    kind: "transient",
    undelivered: true,
  });
});

test.each([204, 200])("a %i with no body is empty, whatever its encoding", async (code) => {
  const headers = { "content-encoding": "gzip", ...(code === 200 && { "content-length": 0 }) };
  const { url } = await loopback((_, out) => out.writeHead(code, headers).end());
  expect(await post(url)).toBe("");
});

/** Forwards plain HTTP, and refuses a tunnel, as Squid does to any port but 443. */
function strictProxy() {
  const server = createServer((request, out) => out.end(`forwarded ${request.url}`));
  return listen(server.on("connect", (_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n")));
}

test("sends plain HTTP through a proxy without a tunnel", async () => {
  const [{ url }, proxy] = [await loopback(() => ({})), await strictProxy()];
  expect(await post(`${url}/chat`, { proxy: proxy.url })).toBe(`forwarded ${url}/chat`);
});

test("names a proxy that refuses or is down, and not its password", async () => {
  const [{ url }, proxy] = [await loopback(() => ({})), await strictProxy()];
  const { host } = new URL(proxy.url);
  const failure = () =>
    failureOf(post(url.replace("http", "https"), { proxy: `http://me:hush@${host}` }));
  expect(await failure()).toMatchObject({
    message: expect.stringContaining(`The proxy at ${host} answered 403.`),
    kind: "fatal",
    undelivered: true,
  });
  await proxy.close();
  expect((await failure()).message).toContain(`The proxy at ${host} could not be reached`);
});

test.each([
  ["https://api.example", "http://proxy.example:1"],
  ["https://notinner.example", "http://proxy.example:1"],
  ["https://a.inner.example", undefined],
  ["https://localhost", undefined],
  ["http://api.example", undefined],
])("the proxy for %s is %s", (url, proxy) => {
  expect(
    proxyFor(new URL(url), { HTTPS_PROXY: "proxy.example:1", no_proxy: "x, .inner.example" }),
  ).toBe(proxy);
});

test("reads each form of Retry-After", () => {
  expect(retryAfterMs({ "retry-after": "2", "retry-after-ms": "50" })).toBe(50);
  expect(retryAfterMs({ "retry-after": new Date(9000).toUTCString() }, "", 4000)).toBe(5000);
  expect(retryAfterMs({ "retry-after": "soon" })).toBeUndefined();
});

test.each([
  ['[{"error":{"details":[{"@type":"RetryInfo","retryDelay":"44s"}]}}]', 44_000],
  ['{"retry_after": 1.5}', 1500],
  ["Please try again in 1m3.5s.", 63_500],
  ["Please try again in 250ms.", 250],
  ["Please retry after 20 seconds.", 20_000],
  ["Try again in 2 hours.", 7_200_000],
  ["Please try again in a moment.", undefined],
])("reads the wait in %s", (body, ms) => {
  expect(retryAfterMs({}, body)).toBe(ms);
});
