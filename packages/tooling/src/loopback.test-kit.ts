import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The path of a shipped scenario. */
export const shipped = (name) =>
  fileURLToPath(new URL(`../../../scenarios/${name}`, import.meta.url));

/** A folder that lasts for one test. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "doubleblind-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves JSON for one test. `answer` gives `{ status, headers, body }`, or nothing for a 404. */
export async function serveJson(answer) {
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const { pathname: path, searchParams: query } = new URL(request.url, "http://localhost");
    const call = { path, query, headers: request.headers, body: text && JSON.parse(text) };
    const { status = 200, headers, body = {} } = (await answer(call)) ?? { status: 404 };
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** An OpenAI-compatible server. `speak` gives the text, or a whole answer for `serveJson`. */
export async function serveModel(speak) {
  const requests = [];
  const url = await serveJson(async ({ body, headers }) => {
    requests.push(body);
    const content = await speak({
      ...body,
      headers,
      text: body.messages.map((m) => m.content).join("\n"),
    });
    if (typeof content !== "string") return content;
    const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }];
    return { body: { choices, usage: { prompt_tokens: 100, completion_tokens: 10 } } };
  });
  return { baseUrl: `${url}/v1`, requests };
}
