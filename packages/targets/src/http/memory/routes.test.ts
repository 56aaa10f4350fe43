import { expect, test } from "vitest";
import { failureOf, loopback, open, status } from "../../../test/open.test-kit.js";

const page = (out) => out.end("<html>Busy</html>");
const http = { body: { text: "{{message}}" }, settle: { url: "/settle" } };

test.each([
  [http, page],
  [{ adapter: "protocol" }, page],
  [{ adapter: "protocol" }, (out) => status(out, 404)],
])(
  "a bad answer from a settle route that has worked is worth another try: %j",
  async (file, bad) => {
    const { url } = await loopback((_, out, nth) => (nth === 2 ? bad(out) : {}));
    const { target } = await open({ ...file, url });
    await target.settle({ userId: "u1" });
    expect((await failureOf(target.settle({ userId: "u1" }))).kind).toBe("transient");
  },
);

test("a web page is never read as lines of memory", async () => {
  const { url } = await loopback((_, out) => page(out));
  const { target } = await open({ ...http, url, memory: { url: "/m", facts: "$" } });
  await expect(target.memory({ userId: "u1" })).rejects.toThrow(/memory route sent a web page/);
});

test("nor as an examiner's state", async () => {
  const { url } = await loopback(({ path }, out) => (path === "/" ? { reply: "Why?" } : page(out)));
  const { say } = await open({ ...http, url, state: { url: "/state", grade: "grade" } });
  await expect(say("hi")).rejects.toThrow(/state route sent a web page/);
});

test("an examiner that has opened an assessment before is not started without its opening", async () => {
  const { url } = await loopback((_, out, nth) => (nth > 1 ? status(out, 404) : { reply: "Why?" }));
  const { target } = await open({ adapter: "protocol", url });
  const start = () => target.startAssessment({ userId: "u1", sessionId: "s1" });
  await start();
  expect((await failureOf(start())).kind).toBe("transient");
});
