import { expect, test } from "vitest";
import { failureOf, open } from "../../test/open.test-kit.js";

const node = (code, env) =>
  open({ adapter: "subprocess", command: [process.execPath, "-e", code], env });

test("a crash is fatal, and its last words hold no secret", async () => {
  const { say } = await node("console.error('bad', process.env.API_KEY); process.exit(3)", {
    API_KEY: "hunter2hunter2",
  });
  const error = await failureOf(say("hi"));
  expect(error.kind).toBe("fatal");
  expect(error.message).toMatch(/code 3.*bad \[redacted\]/);
});

test("a missing program is named", async () => {
  const { say } = await open({ adapter: "subprocess", command: ["./absent"] });
  await expect(say("hi")).rejects.toThrow(/could not be started.*absent/);
});

test("an endless line is cut off", async () => {
  const { say } = await node(
    "const more = () => process.stdout.write('x'.repeat(1e6), more); more()",
  );
  await expect(say("hi")).rejects.toThrow(/16 MiB/);
});

test("a log line with the request's id is no answer, and an id alone is an empty one", async () => {
  const { say, target } = await node(`
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      const print = (fields) => console.log(JSON.stringify({ id, ...fields }));
      print({ msg: "handling", method });
      print({ msg: "looked up", error: null });
      print({ level: "warn", error: "retrying" });
      print({ result: method === "chat" ? "Hello" : undefined });
    })`);
  expect(await say("hi")).toEqual({ reply: "Hello" });
  expect(await target.memory({ userId: "u1" })).toBeUndefined();
});
