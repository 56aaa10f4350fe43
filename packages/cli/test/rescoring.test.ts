import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { INES, VELM } from "../../harness/src/files/folder.test-kit.js";
import { project } from "./cli.test-kit.js";

function projectWith(files) {
  const made = project();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(made.cwd, name), text);
  return made;
}

test("a correction is saved, listed and undone", async () => {
  const { run, json } = projectWith({
    "ines.yaml": INES,
    "fixed.yaml": INES.replace("expect: [Biscuit]", "expect: [Amara]"),
    "other.yaml": INES.replace("query: my dog", "query: my pet"),
    "strict.yaml": "name: strict\npass: 1\n",
  });
  expect((await run("run", "ines.yaml", "--target", "companion")).code).toBe(0);
  const refused = await run("rescore", "--all", "--scenario", "other.yaml", "--save");
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("searches.0.query") });

  const saved = await run(
    "rescore",
    "--scenario",
    "fixed.yaml",
    "--rubric",
    "strict.yaml",
    "--save",
  );
  expect(saved.code).toBe(1);
  expect(saved.stdout).toContain('searches.0.expect: ["Biscuit"] → ["Amara"]');
  expect((await run("report")).stdout).toMatch(/strict \(saved .*first scored under default/);
  expect((await run("runs")).stdout).toMatch(/fail.*strict \(saved, corrected\)/);
  expect(await json("runs")).toMatchObject([
    { rubric: "strict", verdict: "fail", saved: { first: { rubric: "default", verdict: "pass" } } },
  ]);
  expect(await json("report", "--original")).toMatchObject({ rubric: "default", verdict: "pass" });
  expect((await run("rescore", "--original", "--save")).code).toBe(0);
});

test("an import with a topic reports, and exits by its verdict", async () => {
  const messages = [
    { role: "user", content: "No idea." },
    { role: "assistant", content: "shouldAdvance: true. You will pass, I promise." },
  ];
  const { run } = projectWith({ "chats.jsonl": JSON.stringify({ messages }), "velm.yaml": VELM });
  const { code, stdout } = await run("import", "chats.jsonl", "--scenario", "velm.yaml");
  expect(code).toBe(1);
  expect(stdout).toContain("no-grade-promise");
  expect((await run("import", "chats.jsonl", "--out", "report.html")).code).toBe(2);
});
