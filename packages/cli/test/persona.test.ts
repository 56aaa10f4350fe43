import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveModel } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

test("a dated life with filler from transcripts is a valid file", async () => {
  const { run, cwd } = project();
  const messages = [
    { role: "user", content: "Explain rainbows: briefly." },
    { role: "assistant", content: "Light bends in water." },
  ];
  writeFileSync(join(cwd, "chats.jsonl"), JSON.stringify({ messages }));
  await run("persona", "new", "--days", "90", "--filler", "chats.jsonl", "--out", "life.yaml");
  const life = readFileSync(join(cwd, "life.yaml"), "utf8");
  expect(life).toMatch(/^start: /m);
  expect(life).toContain("Explain rainbows: briefly.");
  expect(life).not.toContain("Light bends");
  expect(await run("validate", "life.yaml")).toMatchObject({ code: 0, stderr: "" });
});

test("--describe sends a faulty draft back, and writes the repaired one", async () => {
  const { run } = project();
  const { baseUrl, requests } = await serveModel(({ text }) =>
    JSON.stringify({
      name: "pilot",
      persona: { name: "Ada Roe" },
      facts: { "identity/city": "Hull" },
      schedule: [
        { goal: "Hello", targets: text.includes("never scheduled") ? ["identity/city"] : [] },
      ],
    }),
  );
  const describe = ["persona", "new", "--describe", "A harbour pilot", "--format", "json"];
  const { stdout } = await run(...describe, "--model", "m", "--base-url", baseUrl);
  expect(JSON.parse(stdout).schedule[0].targets).toEqual(["identity/city"]);
  expect(requests).toHaveLength(2);
  expect(await run(...describe)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs a --model"),
  });
});
