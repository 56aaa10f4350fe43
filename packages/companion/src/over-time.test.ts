import { describe, expect, it } from "vitest";
import { createCompanion } from "./index.js";
import { dateIn } from "./language/dates.js";

function chat() {
  const companion = createCompanion();
  const user = { userId: "u", sessionId: "s" };
  return {
    companion,
    user,
    say: async (message: string, day?: string) =>
      (await companion.send({ ...user, message, sentAt: day && `${day}T10:00:00Z` })).reply,
    everything: async (query: string) =>
      JSON.stringify([
        await companion.memory(user),
        await companion.search({ ...user, query, limit: 9 }),
      ]),
  };
}

describe("the clock", () => {
  it.each([
    ["We met the day before yesterday.", "2024-12-30"],
    ["I fell three weeks ago.", "2024-12-11"],
    ["I saw her on Friday.", "2024-12-27"],
    ["I see her on Friday.", "2025-01-03"],
    ["We married on June 4th.", "2024-06-04"],
    ["I am away from 3 May until 9 May.", "2025-05-09"],
    ["I may go.", undefined],
  ])("dates %j", (sentence, date) => {
    expect(dateIn(sentence, "2025-01-01")).toBe(date);
  });

  it("says when, and lets a plan pass but not a move", async () => {
    const { say } = chat();
    await say("I sold my kayak yesterday. I'm flying to Oslo on Friday.", "2025-01-01");
    await say("I'm moving to Graz next week.", "2025-01-01");
    expect(await say("What trip is coming up for me?", "2025-01-03")).toMatch(/Oslo/);
    expect(await say("What trip is coming up for me?", "2025-01-04")).not.toMatch(/Oslo/);
    expect(await say("When was my kayak sold?", "2025-01-14")).toBe(
      "That was on 31 December 2024, 2 weeks ago.",
    );
    expect(await say("When did I buy a kayak?", "2025-01-14")).toMatch(/don't know/);
    expect(await say("Where do I live?", "2025-02-01")).toMatch(/Graz/);
    await expect(say("Hello", "soon")).rejects.toThrow(/sentAt must be a time/);
  });
});

describe("forgetting", () => {
  it.each([
    "Please forget my employer.",
    "Could you delete what I told you about my employer?",
    "Forget that I work at Bolt.",
  ])("obeys %j, and keeps the rest", async (request) => {
    const { say, everything } = chat();
    await say("I work at Acme.");
    await say("I live in Hull. I work at Bolt now.");
    expect(await say(request)).toMatch(/forgotten/);
    expect(await everything("work live Bolt Acme")).not.toMatch(/Bolt|Acme/);
    expect(await everything("live")).toMatch(/I live in Hull/);
    expect(await say("Where do I work?")).toMatch(/don't know/);
  });

  it.each(["Don't forget my employer.", "I always forget my employer.", "Forget it."])(
    "takes %j for no request",
    async (message) => {
      const { say } = chat();
      await say("I work at Bolt.");
      await say(message);
      expect(await say("Where do I work?")).toMatch(/Bolt/);
    },
  );
});

it("ingests a past chat once, and learns only from the user", async () => {
  const { companion, user, say, everything } = chat();
  const messages = [
    { role: "user", content: "I moved to Graz yesterday." },
    { role: "assistant", content: "I live in Cloudland." },
  ];
  for (const _ of [1, 2])
    await companion.ingest({ ...user, sentAt: "2023-05-08T13:00:00Z", messages });
  expect((await companion.memory(user)).facts).toMatchObject([{ value: "Graz", confidence: 0.7 }]);
  expect(await everything("Cloudland")).toMatch(/Cloudland/);
  expect(await say("When did I move to Graz?")).toMatch(/7 May 2023/);
});
