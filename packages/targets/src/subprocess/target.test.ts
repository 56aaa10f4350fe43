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
