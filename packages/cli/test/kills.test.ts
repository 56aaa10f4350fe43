import { createCompanion } from "@doubleblind/companion";
import { serveTarget } from "@doubleblind/targets";
import { expect, onTestFinished, test } from "vitest";
import { essence } from "../../harness/test/fixtures.test-kit.js";
import { shipped } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

/** A companion over HTTP that calls `onMessage` after it has acted and before it answers. */
async function service(idempotent, onMessage) {
  const inner = createCompanion();
  const server = await serveTarget(
    {
      ...inner,
      capabilities: async () => ({ idempotent }),
      async send(request) {
        const reply = await inner.send(request);
        await onMessage(request);
        return reply;
      },
    },
    { port: 0 },
  );
  onTestFinished(() => server.close());
  return server.url;
}

const suite = (url) => ["run", shipped("marcus-chen.yaml"), "--target", url, "--trials", "3"];

test.each([true, false])(
  "a run killed three times ends as one never stopped (idempotent: %s)",
  async (idempotent) => {
    const { start, json } = project();
    const keys = [];
    let victim = { at: -1 };
    const url = await service(idempotent, async ({ idempotencyKey }) => {
      if (keys.push(idempotencyKey) !== victim.at) return;
      victim.child.kill("SIGKILL");
      await victim.done;
    });
    const expected = essence(await json(...suite(url)));
    const calls = keys.length;

    for (const [args, after] of [
      [suite(url), 5],
      [["resume"], 24],
      [["resume"], 50],
    ]) {
      victim = { ...start(...args), at: keys.length + after };
      expect((await victim.done).code).toBe(null);
    }
    expect(essence(await json("resume"))).toEqual(expected);
    if (idempotent) expect(keys.length - 2 * calls).toBeLessThanOrEqual(3 * 3);
    else expect(new Set(keys).size).toBe(keys.length);
  },
);

test("Ctrl-C stops cleanly and prints how to resume, and a live run cannot be resumed twice", async () => {
  const { start, run } = project();
  let messages = 0;
  let rival: Awaited<ReturnType<typeof run>> | undefined;
  const url = await service(false, async () => {
    if (++messages !== 10) return;
    rival = await run("resume");
    running.child.kill("SIGINT");
    await expect.poll(() => running.output.stderr, { timeout: 20_000 }).toContain("Stopping");
  });
  const running = start(...suite(url));
  const { code, stderr } = await running.done;
  expect(code).toBe(130);
  expect(rival).toMatchObject({ code: 2, stderr: expect.stringContaining("another process") });

  const [, ...command] = stderr.trim().split("\n").at(-1).trim().split(" ");
  expect((await run(...command)).code).toBe(0);
  expect(messages).toBe(3 * 40);
});
