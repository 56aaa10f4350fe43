import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { markdownTable, share } from "../markdown.js";
import { runScript, scriptArguments } from "../script.js";
import { readMaterial } from "../verdicts/cases/material.js";
import { readJsonLines } from "../verdicts/json-lines.js";
import { place, questionCase } from "./measure.js";

const OWN_CASES = fileURLToPath(new URL("../../cases", import.meta.url));

await runScript(async () => {
  const { values, positionals } = parseArgs({
    args: scriptArguments(),
    allowPositionals: true,
    options: { errors: { type: "boolean" } },
  });
  const folder = resolve(process.env.INIT_CWD ?? ".", positionals[0] ?? OWN_CASES);
  const material = readMaterial(join(folder, "material.json"));
  const rows = readJsonLines(join(folder, "question.jsonl"), questionCase).map((row) => ({
    row,
    ...place(row, material.topic(row.topic)),
  }));
  const missed = rows.filter(({ row, portion }) => portion !== row.portion);
  if (values.errors) for (const miss of missed) console.error(JSON.stringify(miss));
  const covered = rows.filter((each) => each.covered).length;
  console.log(
    markdownTable(
      ["placed rightly", "answer covers it"],
      [[share(rows.length - missed.length, rows.length), share(covered, rows.length)]],
    ),
  );
});
