import { expect, test } from "vitest";
import { loopback, open } from "../../../test/open.test-kit.js";

const routes = {
  settle: { url: "/settle?user={{userId}}" },
  memory: { url: "/memory?user={{userId}}" },
  search: { url: "/search", body: { q: "{{query}}" } },
  closeUser: { url: "/users/{{userId}}" },
};
const headers = { Authorization: "Bearer k" };

test.each([
  { adapter: "ai-sdk", headers },
  { adapter: "a2a", headers },
  { adapter: "openai", model: "m", apiKey: "k" },
  { adapter: "openai-responses", model: "m", headers },
])("$adapter takes the routes about a user", async (file) => {
  const { url, requests } = await loopback(() => ({ facts: ["dog"], results: ["cat"] }));
  const { target } = await open({ ...file, url: `${url}/api`, ...routes });
  const user = { userId: "u1" };
  await target.settle(user);
  expect((await target.memory(user)).facts).toEqual([{ value: "dog" }]);
  expect(await target.search({ ...user, query: "pet", limit: 5 })).toEqual([{ text: "cat" }]);
  await target.closeUser(user);
  expect(requests.map(({ path }) => path)).toEqual(["/settle", "/memory", "/search", "/users/u1"]);
  expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(["Bearer k"]),
  );
  expect((await target.capabilities({})).idempotent).toBeFalsy();

  const memory = { url: "/m?user={{userID}}" };
  await expect(open({ ...file, url, memory })).rejects.toThrow(/memory\.url.*userId/s);
});
