import { createServer } from "node:http";
import { connect } from "node:net";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { failureOf, listen, loopback, status } from "../../test/loopback.test-kit.js";
import { proxyFor } from "./dispatcher.js";
import { retryAfterMs } from "./failures.js";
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

test("goes through a proxy", async () => {
  const { url } = await loopback((_, out) => out.end("there"));
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    const onward = connect(Number(new URL(url).port), "127.0.0.1");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(onward).pipe(socket);
    ends.push(socket, onward);
  });
  const ends = [];
  const through = await listen(proxy);
  onTestFinished(() => ends.forEach((socket) => void socket.destroy()));
  expect(await post(url, { proxy: through.url })).toBe("there");
  expect(tunnels).toEqual([new URL(url).host]);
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
  expect(retryAfterMs({ "retry-after": new Date(9000).toUTCString() }, 4000)).toBe(5000);
  expect(retryAfterMs({ "retry-after": "soon" })).toBeUndefined();
});
