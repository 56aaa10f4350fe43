import { expect, test } from "vitest";
import { loopback, open } from "../../test/open.test-kit.js";

/** An agent with a tenant, which gives these results in turn. */
async function agent(...results) {
  const offered = { url: "/rpc", protocolVersion: "1.0", tenant: "acme" };
  const { url, requests } = await loopback(({ method }) =>
    method === "GET" ? { name: "A", supportedInterfaces: [offered] } : { result: results.shift() },
  );
  return { reply: (await open({ adapter: "a2a", url })).say("hi"), requests };
}

const task = (state, rest) => ({
  task: { id: "t", status: { state: `TASK_STATE_${state}` }, ...rest },
});
const parts = [{ text: "Hm", metadata: { adk_thought: true } }, { text: "Hello" }];

test.each([
  ["a message", { message: { parts } }],
  ["an artifact", task("COMPLETED", { artifacts: [{ parts }] })],
  ["a task's history", task("COMPLETED", { history: [{ role: "ROLE_AGENT", parts }] })],
])("a thought in %s is no part of the reply", async (_, result) => {
  expect(await (await agent(result)).reply).toEqual({ reply: "Hello", thinking: "Hm" });
});

test("the card's tenant goes with the message and with each poll", async () => {
  const { reply, requests } = await agent(task("WORKING"), task("COMPLETED"));
  await reply;
  expect(requests.slice(1).map(({ body }) => [body.method, body.params.tenant])).toEqual([
    ["SendMessage", "acme"],
    ["GetTask", "acme"],
  ]);
});

test("an answer that is only data is not taken for silence", async () => {
  const { reply } = await agent({ message: { parts: [{ data: { answer: "Hello" } }] } });
  await expect(reply).rejects.toThrow(/only with data or files/);
});
