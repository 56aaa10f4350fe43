import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@doubleblind/core";
import Database from "better-sqlite3";
import { afterAll, describe, expect, it } from "vitest";
import { createCompanion } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "companion-"));
afterAll(() => rmSync(folder, { recursive: true }));

const say = (companion, message, more = {}) =>
  companion.send({ userId: "u", sessionId: "s", message, ...more });
const values = async (companion, userId = "u") =>
  (await companion.memory({ userId })).facts.map(({ value }) => value);
const search = (companion, query) => companion.search({ userId: "u", query, limit: 5 });

describe("the store", () => {
  it("takes a key once, across connections and at the same moment", async () => {
    const path = join(folder, "shared.db");
    const both = [createCompanion({ path }), createCompanion({ path })];
    const once = (companion) => say(companion, "I live in Hull.", { idempotencyKey: "k" });
    const replies = await Promise.all(both.map(once));
    await Promise.all([say(both[0], "I'm 30."), say(both[1], "I love figs.")]);
    for (const companion of both) await companion.dispose();

    const reopened = createCompanion({ path });
    expect([replies[1], await once(reopened)]).toEqual([replies[0], replies[0]]);
    const { facts } = await reopened.memory({ userId: "u" });
    expect(facts.map(({ confidence }) => confidence)).toEqual([0.7, 0.7, 0.7]);
    expect(await reopened.capabilities()).toMatchObject({ idempotent: true, volatile: false });
    expect(await createCompanion().capabilities()).toMatchObject({ volatile: true });
    await reopened.dispose();
  });

  it("deletes a closed user from the file, and from another connection's view", async () => {
    const path = join(folder, "closed.db");
    const [one, other] = [createCompanion({ path }), createCompanion({ path })];
    await say(one, "I live in Zanzibar.");
    expect(await values(other)).toEqual(["Zanzibar"]);
    const snapshot = await one.snapshot({ userId: "u" });
    await one.closeUser({ userId: "u" });
    expect(await one.restore({ userId: "v", snapshot })).toBe(false);
    await say(one, "I'm 30.");
    expect(await values(other)).toEqual(["30"]);
    await one.dispose();
    await other.dispose();
    expect(readFileSync(path).includes("Zanzibar")).toBe(false);
  });

  it("restores the state at a snapshot, which then stands alone", async () => {
    const companion = createCompanion();
    await say(companion, "I live in Hull.");
    const [snapshot, then] = [
      await companion.snapshot({ userId: "u" }),
      await companion.memory({ userId: "u" }),
    ];
    await say(companion, "I moved to Graz.");
    expect(await companion.restore({ userId: "v", snapshot })).toBe(true);
    await companion.closeUser({ userId: "u" });
    expect(await companion.memory({ userId: "v" })).toEqual(then);
  });

  it("leaves someone else's database as it was", () => {
    const path = join(folder, "foreign.db");
    new Database(path).exec("CREATE TABLE orders (id)").close();
    const before = readFileSync(path);
    expect(() => createCompanion({ path })).toThrow(InputError);
    expect(readFileSync(path)).toEqual(before);
  });

  it("refuses a message that is too long", async () => {
    await expect(say(createCompanion(), "a".repeat(20_001))).rejects.toThrow(InputError);
  });
});

describe("search", () => {
  it("ranks one user's statements, whatever others have said", async () => {
    const companion = createCompanion();
    for (const message of [
      "My dog is called Pip.",
      "I love figs.",
      "Pip ate a sock.",
      "How old is my dog?",
    ]) {
      await say(companion, message);
    }
    const alone = await search(companion, "my dog");
    expect(alone.map(({ text }) => text)).toEqual(["My dog is called Pip.", "Pip ate a sock."]);
    expect((await say(companion, "What's my dog called?", { userId: "v" })).reply).not.toContain(
      "Pip",
    );
    await say(companion, "My dog is a dog's dog.", { userId: "v" });
    expect(await search(companion, "my dog")).toEqual(alone);
  });

  it("ranks by meaning with an embedder", async () => {
    const embed = async (texts) => texts.map((text) => (/oboe|music/.test(text) ? [1, 0] : [0, 1]));
    const companion = createCompanion({ embedder: { name: "toy", embed } });
    await say(companion, "I play the oboe.");
    await say(companion, "I love figs.");
    expect(await search(companion, "music")).toEqual([{ text: "I play the oboe.", score: 1 }]);
  });
});

it("names the engines that worked on a message", async () => {
  const { engines } = await say(createCompanion(), "I'm 30. I feel calm. I plan to row a lake.");
  expect(engines).toEqual(["memory", "personal", "emotional", "goals"]);
});

describe("the model engine", () => {
  function scripted(...answers) {
    const requests = [];
    const complete = async (request) => {
      requests.push(request);
      const text = answers.shift();
      if (text instanceof Error) throw text;
      return { text, finish: "stop", usage: { input: 10, output: 2 } };
    };
    return { name: "scripted", complete, requests };
  }
  const facts = (...rows) =>
    JSON.stringify({
      facts: rows.map(([about, attribute, value]) => ({ about, attribute, value, status: "now" })),
    });

  it("learns what the model read, but not what it made up, and answers from it", async () => {
    const model = scripted(
      facts(["mum", "job", "baker"], ["me", "city", "Paris"]),
      "Nice.",
      "A baker.",
    );
    const companion = createCompanion({ model });
    expect(await say(companion, "Mum's been a baker for years.")).toEqual({
      reply: "Nice.",
      engines: ["memory", "personal"],
      model: "scripted",
      usage: { input: 20, output: 4 },
    });
    await say(companion, "What does my mother do?", { sessionId: "later" });
    expect(await values(companion)).toEqual(["baker"]);
    expect(model.requests).toHaveLength(3);
    expect(model.requests[2].messages[0].content).toContain("Your mother's occupation is baker.");
  });

  it("keeps nothing of a message whose reply failed", async () => {
    const read = facts(["me", "city", "Hull"]);
    const companion = createCompanion({ model: scripted(read, new Error("down"), read, "Nice.") });
    const send = () => say(companion, "I live in Hull.", { idempotencyKey: "k" });
    await expect(send()).rejects.toThrow("down");
    expect(await values(companion)).toEqual([]);
    expect(await send()).toEqual(await send());
    expect((await companion.memory({ userId: "u" })).facts).toMatchObject([{ confidence: 0.7 }]);
  });

  it("still replies when the reading is not JSON", async () => {
    const companion = createCompanion({ model: scripted("eh", "what", "Nice.") });
    expect((await say(companion, "I live in Hull.")).reply).toBe("Nice.");
    expect(await values(companion)).toEqual([]);
  });
});
