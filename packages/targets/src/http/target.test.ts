import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { failureOf, listen, loopback, open, status, topic } from "../../test/open.test-kit.js";

const body = { text: "{{message}}" };
const user = { userId: "u1" };

async function api(answer, file) {
  const server = await loopback(answer);
  return { ...server, ...(await open({ url: server.url, body, ...file })) };
}
const sse = (text) => (_, out) => out.setHeader("content-type", "text/event-stream").end(text);

test("gives a tutor the handout with the topic, at the start and in each turn", async () => {
  const body = { notes: "{{topic.handout}}" };
  const { url, requests } = await loopback((_, out) => out.end("plain"));
  const { target, say } = await open({
    url,
    body: { ...body, text: "{{message}}" },
    assessment: { url, body },
  });
  const terms = { topic, maxTurns: 3, lesson: { handout: "Velm is a moss." } };
  await target.startAssessment({ ...user, sessionId: "s1", ...terms });
  await say("hi", { assessment: { ...terms, opening: "Go on." } });
  expect(requests.map((request) => JSON.stringify(request.body))).toEqual(
    Array(2).fill(expect.stringContaining("Velm is a moss.")),
  );
});

test("encodes a message for a path, a query, a header and a form", async () => {
  const { url, requests } = await loopback((_, out) => out.end("plain"));
  const { say } = await open({
    url: `${url}/say/{{message}}?q={{message}}`,
    headers: { "X-Text": "{{message}}" },
    form: body,
  });
  const message = "a/b?c=d&é\r\nX-More: 1";
  expect((await say(message)).reply).toBe("plain");
  const [{ path, query, headers, body: form }] = requests;
  const decoded = [path.slice(5), headers["x-text"]].map(decodeURIComponent);
  expect([...decoded, query.get("q"), new URLSearchParams(form).get("text")]).toEqual(
    Array(4).fill(message),
  );
  await expect(say("..")).rejects.toThrow(/cannot be sent/);
});

test("splices history into a list", async () => {
  const { say, requests } = await api(() => ({ reply: "" }), {
    body: { all: [{ role: "system" }, "{{messages}}"] },
  });
  await say("c", { history: [{ message: "a", reply: "b" }] });
  expect(requests[0].body.all.map(({ role }) => role)).toEqual([
    "system",
    "user",
    "assistant",
    "user",
  ]);
});

test("logs each user in, starts each session from the login, and hides the token", async () => {
  const { target, say, requests } = await api(
    ({ path, body, headers }, out, n) =>
      path === "/login"
        ? status(
            out,
            200,
            { jwt: `long-token-of-${body.name}` },
            { "set-cookie": `who=${body.name}` },
          )
        : status(out, 200, { reply: headers.authorization }, { "set-cookie": `chat=${n}` }),
    {
      headers: { Authorization: "Bearer {{token}}" },
      login: { url: "/login", body: { name: "{{userId}}" }, keep: { token: "jwt" } },
    },
  );
  await target.openUser(user);
  await target.openUser({ userId: "u2" });
  expect((await say("a")).reply).toBe("Bearer [redacted]");
  for (const more of [{}, { sessionId: "s2" }, { userId: "u2" }]) await say("b", more);
  expect(requests.map(({ headers }) => headers.cookie)).toEqual([
    undefined,
    undefined,
    "who=u1",
    "who=u1; chat=3",
    "who=u1",
    "who=u2",
  ]);
  expect(requests[0].headers.authorization).toBeUndefined();
  expect(requests[5].headers.authorization).toBe("Bearer long-token-of-u2");
});

test("sends no session id of ours where the server issues them", async () => {
  const { say, requests } = await api(() => ({ reply: "", id: 7 }), {
    body: { ...body, id: "{{sessionId}}" },
    keep: { sessionId: "id" },
  });
  await say("a");
  await say("b");
  expect(requests.map(({ body }) => body.id)).toEqual([undefined, 7]);
});

test.each([
  [
    () => ({ data: { answer: "hi" } }),
    { reply: "answer" },
    /nothing usable at "answer". It has: data.answer/,
  ],
  [() => ({ error: "busy" }), {}, /reported an error: "busy"/],
  [sse("data: a\n\n"), { stream: { until: "[DONE]" } }, /ended before.*"a"/],
  [sse("data: a\n\ndata: b"), {}, /ended before/],
  [sse("event: error\ndata: busy\n\n"), {}, /reported an error: "busy"/],
  [sse('data: {"delta":"a"}\n\n'), { reply: "text" }, /It has: delta/],
])("explains failure %#", async (answer, file, message) => {
  await expect((await api(answer, file)).say("hi")).rejects.toThrow(message);
});

test.each([
  ["data: It is\n\ndata:  42\n\n", {}, "It is 42"],
  [
    "event: plan\ndata: x\n\nevent: say\ndata: a\n\nevent: end\n\n",
    { when: "say", until: "end" },
    "a",
  ],
  ["data: a\n\ndata: ab\n\n", { cumulative: true }, "ab"],
])("reads the stream %j", async (text, stream, reply) => {
  expect((await (await api(sse(text), { stream })).say("hi")).reply).toBe(reply);
});

test.each(["text/event-stream", "application/json"])("an endless %s is cut off", async (type) => {
  function* endless() {
    for (;;) yield `data: ${"x".repeat(60_000)}\n\n`;
  }
  const { say } = await api((_, out) =>
    Readable.from(endless()).pipe(out.setHeader("content-type", type)),
  );
  await expect(say("hi")).rejects.toThrow(/limit of 16 MiB/);
});

test("maps memory, search and tool calls, and polls until settled", async () => {
  const answers = {
    "/": { reply: "", tools: [{ fn: "save", arguments: '{"a":1}' }] },
    "/m": {
      profile: { name: "Ines", work: { employer: { value: "Rail", p: 0.9 } } },
      kin: [{ relation: "sister", name: "Amara" }],
    },
    "/s": { hits: [{ memory: "dog", score: 1 }, "cat"] },
  };
  const { target, say, requests } = await api(
    ({ path }, _, n) => answers[path] ?? { pending: 2 - n },
    {
      toolCalls: { list: "tools", name: "fn" },
      settle: { url: "/jobs", until: { pending: 0 } },
      memory: {
        url: "/m?u={{userId}}",
        facts: "profile",
        confidence: "p",
        people: { list: "kin" },
      },
      search: { url: "/s", body: { k: "{{limit}}" }, results: "hits", text: "memory" },
    },
  );
  await target.settle(user);
  expect(requests).toHaveLength(2);
  expect((await say("hi")).toolCalls).toEqual([{ name: "save", arguments: { a: 1 } }]);
  expect(await target.memory(user)).toEqual({
    facts: [
      { key: "name", value: "Ines" },
      { key: "work/employer", value: "Rail", confidence: 0.9 },
    ],
    people: [{ relation: "sister", name: "Amara" }],
  });
  expect(await target.search({ ...user, query: "q", limit: 5 })).toEqual([
    { text: "dog", score: 1 },
    { text: "cat" },
  ]);
  expect(requests.at(-1).body).toEqual({ k: 5 });
});

test("maps an examiner's own topic, criteria and marks", async () => {
  const answers = {
    "/start": { exam: 4, question: "Ready?" },
    "/": { reply: "Go on." },
    "/exams/4": { rubric: [{ code: "C1", level: "mastered" }], phase: "over", mark: 71 },
  };
  const { target, say, requests } = await api(
    ({ path }, out) => answers[path] ?? status(out, 429),
    {
      assessment: {
        url: "/start",
        body: { unit: "{{topicId}}" },
        reply: "question",
        keep: { exam: "exam" },
      },
      state: {
        url: "/exams/{{exam}}",
        criteria: { list: "rubric", id: "code", status: "level" },
        complete: { phase: "over" },
        grade: "mark",
      },
      examiner: {
        topicId: { Velm: 12 },
        criteria: { C1: "duration" },
        statuses: { mastered: "met" },
        marks: { E: 90, S: 70, N: 40 },
      },
    },
  );
  expect(await target.startAssessment({ ...user, sessionId: "s1", topic, maxTurns: 3 })).toEqual({
    reply: "Ready?",
  });
  expect(requests[0].body).toEqual({ unit: 12 });
  expect(await say("hi")).toEqual({
    reply: "Go on.",
    state: { criteria: { duration: "met" } },
    complete: true,
    grade: "S",
  });

  answers["/exams/4"].rubric[0].level = "so-so";
  await expect(say("hi")).rejects.toThrow(/so-so.*examiner.statuses/);
  delete answers["/exams/4"];
  expect((await failureOf(say("hi"))).undelivered).toBe(false);
});

test.each(["1234567890123456789", '"1234567890123456789"'])(
  "sends the id %s back as it came",
  async (id) => {
    const sent = [];
    const { url } = await listen(
      createServer(async (request, out) => {
        sent.push([request.url, await text(request)]);
        out.setHeader("content-type", "application/json");
        out.end(
          `{"id":${id},"reply":"No. 9876543210987654321","calls":[{"name":"f","arguments":[${id}]}]}`,
        );
      }),
    );
    const { say } = await open({
      url: `${url}/?id={{id}}`,
      body: { ...body, id: "{{id}}" },
      keep: { id: "id" },
      toolCalls: { list: "calls" },
    });
    expect(await say("a")).toEqual({
      reply: "No. 9876543210987654321",
      toolCalls: [{ name: "f", arguments: ["1234567890123456789"] }],
    });
    await say("b");
    expect(sent[1]).toEqual(["/?id=1234567890123456789", `{"text":"b","id":${id}}`]);
  },
);

test("a new session has the login's cookie and token as last renewed, and nothing else", async () => {
  const { target, say, requests } = await api(
    ({ path }, out, n) => {
      const cookies = path === "/login" ? [`sid=${n}`] : [`sid=${n}`, `chat=${n}`];
      return status(out, 200, { reply: "", token: `t${n}` }, { "set-cookie": cookies });
    },
    {
      headers: { "X-Token": "{{token}}" },
      keep: { token: "token" },
      login: { url: "/login", keep: { token: "token" } },
    },
  );
  await target.openUser(user);
  for (const sessionId of ["s1", "s2", "s3"]) await say("a", { sessionId });
  expect(requests.slice(1).map(({ headers }) => `${headers.cookie} ${headers["x-token"]}`)).toEqual(
    ["sid=1 t1", "sid=2 t2", "sid=3 t3"],
  );
});

test("reads booleans, decimals and keys as database drivers give them", async () => {
  const answer = {
    facts: [
      { key: 7, value: "Rail", current: 0, confidence: "0.90" },
      { value: "Freight", current: "t", confidence: null },
    ],
    changes: [{ key: 7, from: "Rail", to: "Freight" }],
    results: [{ text: "dog", score: "0.5" }],
  };
  const { target } = await api(() => answer, {
    memory: { url: "/m", changes: { list: "changes" } },
    search: { url: "/s" },
  });
  expect(await target.memory(user)).toEqual({
    facts: [
      { key: "7", value: "Rail", current: false, confidence: 0.9 },
      { value: "Freight", current: true },
    ],
    changes: [{ key: "7", from: "Rail", to: "Freight" }],
  });
  expect(await target.search({ ...user, query: "q", limit: 5 })).toEqual([
    { text: "dog", score: 0.5 },
  ]);
  answer.facts[0].confidence = "high";
  await expect(target.memory(user)).rejects.toThrow(/confidence/);
});
