import { once } from "node:events";
import { createReadStream, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openReader } from "../src/index.js";
import { model } from "./model.test-kit.js";

function emptyCache() {
  const cache = mkdtempSync(join(tmpdir(), "reader-cache-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  return cache;
}

/** Serves the model's folder as the hub would, under the name `acme/nli`. */
async function hub() {
  const server = createServer((request, response) => {
    const file = join(model, request.url.replace("/acme/nli/resolve/v1/", ""));
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-length": statSync(file).size });
    createReadStream(file).pipe(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  onTestFinished(close);
  return close;
}

const question = { text: "I took up the cello last year.", claim: "I play an instrument." };

describe.skipIf(!model || !existsSync(model))("a model on the hub", () => {
  test("is fetched with progress, and then needs no network", async () => {
    const [close, cache, onProgress] = [await hub(), emptyCache(), vi.fn()];
    const read = async () =>
      (await openReader({ model: "acme/nli@v1", cache, onProgress })).answer([question]);
    const answers = await read();
    const { size } = statSync(join(model, "onnx/model.onnx"));
    expect(answers).toMatchObject([{ holds: true }]);
    expect(onProgress.mock.calls.length).toBeGreaterThan(10);
    expect(onProgress).toHaveBeenLastCalledWith(size, size);

    close();
    onProgress.mockClear();
    expect(await read()).toEqual(answers);
    expect(onProgress).not.toHaveBeenCalled();
  });

  test("leaves no half file when its download is stopped", async () => {
    await hub();
    const [cache, stop] = [emptyCache(), new AbortController()];
    const reader = await openReader({
      model: "acme/nli@v1",
      cache,
      onProgress: () => stop.abort(),
    });
    await expect(reader.answer([question], stop)).rejects.toThrow("aborted");
    expect(readdirSync(cache, { recursive: true }).join()).not.toContain(".onnx");
  });

  test("that is not there is named", async () => {
    await hub();
    const reader = await openReader({ model: "acme/other", cache: emptyCache() });
    await expect(reader.answer([question])).rejects.toThrow(/acme\/other could not be loaded/);
  });
});
