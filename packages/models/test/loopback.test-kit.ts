import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Listens on a free loopback port until the test ends. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** A server that records its requests, and sends what `answer` returns as JSON. */
export async function loopback(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, headers, socket } = incoming;
    const { pathname: path, searchParams: query } = new URL(incoming.url, "http://localhost");
    const raw = await text(incoming);
    const body = raw && headers["content-type"]?.includes("json") ? JSON.parse(raw) : raw;
    const request = { method, path, query, headers, body, port: socket.remotePort };
    requests.push(request);
    const json = await answer(request, response, requests.length);
    if (json === undefined || json === response) return;
    response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  });
  return { ...(await listen(server)), requests };
}

/** Sets the status and headers, and gives the body back. */
export function status(response, code, body = {}, headers = {}) {
  response.statusCode = code;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  return body;
}

export const completion = (content, choice = {}, rest = {}) => ({
  choices: [{ message: { role: "assistant", content }, finish_reason: "stop", ...choice }],
  ...rest,
});

export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
