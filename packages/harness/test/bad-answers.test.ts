import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readConversation } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import { loopback, status } from "../../models/test/loopback.test-kit.js";
import { scratch } from "../../tooling/src/loopback.test-kit.js";
import { resumeRun, runScenario } from "../src/index.js";
import { freshLog, ines } from "./fixtures.test-kit.js";

const BAD = {
  "a 404": (out) => status(out, 404),
  "a web page": (out) => out.setHeader("content-type", "text/html").end("<!DOCTYPE html>Busy"),
  "an error under 200": () => ({ error: "The index is loading.", facts: null, results: null }),
  "half of its JSON": (out) => out.setHeader("content-type", "application/json").end('{"facts":['),
};

/** An app that keeps every message. `spoil` may answer in its place, by the route's nth request. */
async function notebook(adapter, spoil = () => undefined) {
  const [notes, counts] = [new Map(), {}];
  const { url } = await loopback(({ path, query, body }, out) => {
    counts[path] = (counts[path] ?? 0) + 1;
    const user = body.userId ?? query.get("userId");
    const held = notes.get(user) ?? [];
    const spoilt = spoil(path, counts[path], out);
    if (spoilt) return spoilt;
    if (path === "/chat") return notes.set(user, [...held, body.message]) && { reply: "I see." };
    if (path === "/memory") return { facts: held.map((value) => ({ value })) };
    if (path === "/search") return { results: held.map((text) => ({ text })) };
    return status(out, 404);
  });
  if (adapter === "protocol") return url;
  const path = join(scratch(), "target.json");
  const file = {
    kind: "target",
    url: `${url}/chat`,
    body: { userId: "{{userId}}", message: "{{message}}" },
    memory: { url: "/memory?userId={{userId}}" },
    search: { url: "/search?userId={{userId}}" },
  };
  writeFileSync(path, JSON.stringify(file));
  return path;
}

const scenario = { ...ines, searches: [...ines.searches, { ...ines.searches[0], query: "pets" }] };
const rows = ({ conversations }) =>
  conversations.map(({ checks }) => checks.map(({ id, status }) => `${id} ${status}`));
const run = async (target, more) => runScenario(scenario, { target, ...more });

let sound: string[][] | undefined;
async function soundRows() {
  sound ??= rows(await run(await notebook("protocol")));
  return sound;
}

describe.each(["protocol", "http"])("%s", (adapter) => {
  test.each(Object.entries(BAD))("%s, once, changes no row", async (_, bad) => {
    const target = await notebook(adapter, (path, nth, out) =>
      nth === 2 && ["/memory", "/search"].includes(path) ? bad(out) : undefined,
    );
    expect(rows(await run(target))).toEqual(await soundRows());
  });

  test("a 404 for the first message changes no row", async () => {
    const target = await notebook(adapter, (path, nth, out) =>
      nth === 1 && path === "/memory" ? status(out, 404) : undefined,
    );
    expect(rows(await run(target))).toEqual(await soundRows());
  });
});

test("a memory that stays away is an error, and the run can be resumed", async () => {
  let isDown = true;
  const target = await notebook("protocol", (path, nth, out) =>
    isDown && path === "/memory" && nth > 1 ? status(out, 404) : undefined,
  );
  const log = await freshLog();
  const { runId, conversations } = await run(target, { log });
  expect(conversations[0]).toMatchObject({
    verdict: "error",
    reason: expect.stringMatching(/answered for this user before/),
  });
  isDown = false;
  expect(rows(await resumeRun(runId, { target, log }))).toEqual(await soundRows());
}, 20_000);

test("a user whom the target no longer knows on resuming starts again", async () => {
  let state = "up";
  const target = await notebook("protocol", (path, nth, out) => {
    if (path === "/chat" && state === "restarted") state = "up";
    if (path === "/memory" && nth === 3) return status(out, 401);
    return path === "/memory" && state === "restarted" ? status(out, 404) : undefined;
  });
  const log = await freshLog();
  const { runId } = await run(target, { log });
  state = "restarted";
  const resumed = await resumeRun(runId, { target, log });
  expect((await readConversation(log, resumed.conversations[0].id)).attempts).toBe(2);
  expect(rows(resumed)).toEqual(await soundRows());
}, 20_000);
