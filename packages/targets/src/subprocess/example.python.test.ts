import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { open } from "../../test/open.test-kit.js";

test.skipIf(process.env.DOUBLEBLIND_TEST_PYTHON !== "1")(
  "the Python example remembers",
  async () => {
    const script = fileURLToPath(new URL("../../examples/notebook.py", import.meta.url));
    const { target, say } = await open({ adapter: "subprocess", command: ["python3", script] });
    expect(await say("I am Zoë.")).toEqual({ reply: "Noted." });
    expect((await say("Who am I?")).reply).toContain("Zoë");
    expect(await target.memory({ userId: "u1" })).toEqual({ facts: [{ value: "I am Zoë." }] });
    expect(await target.search({ userId: "u1", query: "name", limit: 5 })).toBeUndefined();
  },
);
