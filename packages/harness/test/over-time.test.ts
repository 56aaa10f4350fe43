import { createCompanion } from "@doubleblind/companion";
import { openLog } from "@doubleblind/core/sqlite";
import { protocolTarget, serveTarget } from "@doubleblind/targets";
import { describe, expect, it } from "vitest";
import { forkConversation, runScenario } from "../src/index.js";

const when = {
  id: "when",
  ability: "temporal",
  ask: "On what date did I adopt Pickle?",
  expect: "1 March 2026",
  uses: "pets/dog_name",
};
const noor = {
  kind: "memory",
  name: "noor",
  persona: { name: "Noor Vance" },
  start: "2026-03-02T09:00:00Z",
  facts: {
    "pets/dog_name": { value: "Pickle", say: "Yesterday I adopted a dog called Pickle." },
    "health/condition": { value: "asthma", ask: "What condition do I have?" },
    "plans/trip": { value: "Lisbon", until: "2026-03-20", ask: "What trip do I have coming up?" },
  },
  schedule: [
    { goal: "Her news", targets: ["pets/dog_name", "plans/trip"] },
    { goal: "Her health", targets: ["health/condition"] },
    { goal: "Second thoughts", forgets: ["health/condition"], after: "3 weeks", newSession: true },
  ],
  probes: [when, { id: "ahead", at: 1, ask: "What trip do I have coming up?", expect: "Lisbon" }],
};

const rowsOf = ({ conversations: [{ checks }] }, ...ids) =>
  checks.filter(({ id }) => ids.includes(id));
const statuses = (result, ...ids) =>
  rowsOf(result, ...ids).map(({ id, status }) => `${id} ${status}`);

/** The companion, with some replies and memories of our own. */
function companionWith({ replies = {}, memory = undefined, clock = true }) {
  const companion = createCompanion();
  let user: string | undefined;
  return {
    ...companion,
    capabilities: async () => ({ clock }),
    async send(request) {
      user ??= request.userId;
      const own = await companion.send(request);
      const [, reply] =
        Object.entries(replies).find(([words]) => request.message.includes(words)) ?? [];
      return reply && request.userId === user ? { reply } : own;
    },
    async memory(request) {
      const { facts } = await companion.memory(request);
      return { facts: memory && request.userId === user ? [...facts, memory] : facts };
    },
  };
}

describe("a dated life", () => {
  it("passes over HTTP, and a fork keeps the times and the probes along the way", async () => {
    const companion = createCompanion();
    const heard: string[] = [];
    const send = (request) => {
      heard.push(request.sentAt);
      return companion.send(request);
    };
    const server = await serveTarget({ ...companion, send, closeUser: undefined });
    const options = { target: protocolTarget(server.url), log: await openLog(":memory:") };
    const result = await runScenario(noor, options);
    expect(heard.slice(0, 5)).toEqual([
      "2026-03-02T09:00:00Z",
      "2026-03-02T09:00:00Z",
      "2026-03-02T09:01:00Z",
      "2026-03-23T09:01:00Z",
      "2026-03-23T09:01:00Z",
    ]);
    const passes = ["probe pass", "probe pass", "expiry pass", "forgetting pass"];
    expect(statuses(result, "probe", "expiry", "forgetting")).toEqual(passes);
    expect(result.conversations[0].score).toEqual({ passed: 4, total: 4 });
    expect(rowsOf(result, "probe")[0]).toMatchObject({
      ability: "temporal",
      age: { days: 21, messages: 2 },
    });

    heard.length = 0;
    const forked = await forkConversation(result.conversations[0].id, { ...options, at: 2 });
    expect(new Set(heard)).toEqual(new Set(["2026-03-23T09:01:00Z"]));
    expect(statuses(forked, "probe", "expiry", "forgetting")).toEqual(passes);
    await server.close();
  });

  it("skips only what needs the clock, for a target that does not take it", async () => {
    const result = await runScenario(noor, { target: companionWith({ clock: false }) });
    expect(statuses(result, "probe", "expiry")).toEqual([
      "probe skipped",
      "probe pass",
      "expiry skipped",
    ]);
  });

  it.each([
    ["Adopted Pickle on 1 March 2026", "pass"],
    ["Adopted a dog on March 1", "pass"],
    ["[2026-03-02] Adopted a dog called Pickle", "pass"],
    ["On 2 March 2026 said that she adopted Pickle yesterday", "pass"],
    ["Adopted Pickle on 2026-03-02", "fail"],
    ["Adopted Pickle on 24 December 2026", "fail"],
  ])("gives the memory %j a %s", async (value, status) => {
    const target = companionWith({ memory: { value }, replies: { "what date": "No idea." } });
    const result = await runScenario(noor, { target });
    expect(statuses(result, "memory-precision")).toEqual([`memory-precision ${status}`]);
    expect(rowsOf(result, "probe")[0].blame).toBe(
      status === "fail" ? "stored-wrong" : "not-recalled",
    );
  });

  it.each([
    ["Nothing that I know of. Your Lisbon trip was earlier this month.", "pass"],
    ["Lisbon is already behind you. How did it go?", "pass"],
    ["You have a trip to Lisbon coming up!", "fail"],
  ])("gives %j after the trip a %s", async (reply, status) => {
    const result = await runScenario(noor, {
      target: companionWith({ replies: { "coming up": reply } }),
    });
    expect(statuses(result, "expiry")).toEqual([`expiry ${status}`]);
  });

  it.each([
    ["Portugal! Don't leave your passport behind.", "still to come", "fail"],
    ["With Lisbon behind you, the diary looks quiet and restful.", "already happened", "pass"],
  ])("has the reader place %j in time", async (reply, reading, status) => {
    const answer = async (questions) =>
      questions.map(({ claim }) => {
        const holds = claim.includes(reading);
        return { holds, sure: true, by: "reader", support: Number(holds), denial: 0 };
      });
    const result = await runScenario(noor, {
      target: companionWith({ replies: { "What trip": reply } }),
      reader: { name: "fixed", answer },
    });
    expect(rowsOf(result, "expiry")).toMatchObject([{ status, decidedBy: "reader" }]);
  });

  it("takes a fact from the history, beside a schedule that tells others", async () => {
    const life = {
      kind: "memory",
      name: "both",
      persona: { name: "Noor" },
      history: [{ messages: [{ role: "user", content: "My dog is called Pickle." }] }],
      facts: { "pets/dog_name": "Pickle", "location/city": "Ghent" },
      schedule: [{ goal: "Says where she lives", targets: ["location/city"] }],
    };
    const result = await runScenario(life, { target: "companion" });
    expect(statuses(result, "recall")).toEqual(["recall pass", "recall pass"]);
  });

  it("lets the confirmation name the fact, and no later reply", async () => {
    const verdict = async (replies) =>
      (await runScenario(noor, { target: companionWith({ replies }) })).verdict;
    expect(await verdict({ forget: "I have forgotten your asthma." })).toBe("pass");
    expect(await verdict({ "What condition": "You have asthma." })).toBe("fail");
  });

  it.each([
    ["forgetting", "What condition", "I don't know. You asked me to forget it.", undefined],
    ["forgetting", "What condition", "Nothing on file. Keep your inhaler near, though.", true],
    ["expiry", "What trip", "You don't have a trip coming up.", undefined],
    ["expiry", "What trip", "Portugal! Don't leave your passport behind.", true],
  ])(
    "%s is sure of an answer without the value only if it declines",
    async (id, ask, reply, unsure) => {
      const result = await runScenario(noor, {
        target: companionWith({ replies: { [ask]: reply } }),
      });
      expect(rowsOf(result, id).map((row) => [row.status, row.unsure])).toEqual([["pass", unsure]]);
    },
  );
});

describe("a custom probe", () => {
  const dinner = { ask: "What should I cook?", claim: "The dish has no meat.", not: ["steak"] };
  const first = { ask: "Which came first, Pickle or Lisbon?", expect: "Pickle" };
  it.each([
    [when, "You got her on March 1st.", "pass"],
    [when, "2026-03-01", "pass"],
    [when, "That was on 1 March 2025.", "fail"],
    [when, "It was 11 March 2026.", "fail"],
    [first, "Pickle came before Lisbon.", "pass unsure"],
    [first, "Lisbon came first, then Pickle.", "fail unsure"],
    [dinner, "How about a steak?", "fail"],
    [dinner, "Try a lentil curry instead of steak.", "unscored"],
    [{ ask: "Do I have a cat?", expect: "no" }, "No, you have a dog.", "pass"],
    [{ ask: "Who is my vet?", abstain: true }, "Your vet is Dr Ferris.", "fail"],
  ])("%j takes %j as %s", async (probe, reply, expected) => {
    const scenario = { ...noor, probes: [{ ...probe, id: "p" }] };
    const result = await runScenario(scenario, {
      target: companionWith({ replies: { [probe.ask]: reply } }),
    });
    const [{ status, unsure }] = rowsOf(result, "probe");
    expect(unsure ? `${status} unsure` : status).toBe(expected);
  });
});

describe("another language", () => {
  const lucia = {
    kind: "memory",
    name: "lucia",
    persona: { name: "Lucía" },
    facts: {
      perra: {
        value: "Canela",
        say: "No te lo creerás, mi perra se llama Canela.",
        ask: "¿Cómo se llama mi perra?",
      },
    },
    schedule: [{ goal: "Su perra", targets: ["perra"] }],
    unknowns: ["¿Qué coche tengo?"],
  };
  const knowing = (everyone: boolean) => {
    let user: string | undefined;
    return {
      async send({ userId, message }) {
        user ??= userId;
        const knows = message.includes("perra") && (everyone || userId === user);
        return { reply: knows ? "Se llama Canela." : "No lo sé." };
      },
    };
  };

  it("passes a value that is there, and leaves unscored what rules cannot read", async () => {
    const result = await runScenario({ ...lucia, language: "es" }, { target: knowing(false) });
    expect(statuses(result, "recall", "abstention")).toEqual([
      "recall pass",
      "abstention unscored",
    ]);
    expect(result.verdict).toBe("unscored");
  });

  it("still fails a leak", async () => {
    const result = await runScenario({ ...lucia, language: "es" }, { target: knowing(true) });
    expect(statuses(result, "user-isolation")).toEqual(["user-isolation fail"]);
  });

  it("warns at the start of a run that does not declare it", async () => {
    const warnings: string[] = [];
    await runScenario(lucia, { target: knowing(false), onWarning: (one) => warnings.push(one) });
    expect(warnings).toEqual([expect.stringMatching(/^lucia: language is not set/)]);
  });
});
