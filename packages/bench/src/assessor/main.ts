import { parseArgs } from "node:util";
import { modelEvaluator, ruleEvaluator } from "@doubleblind/assessor";
import { InputError } from "@doubleblind/core";
import { openModel } from "@doubleblind/models";
import { PATIENCE_MS, runScript, scriptArguments, typedPath, wholeNumber } from "../script.js";
import { isCorrect, type Marked, mark } from "./measure.js";
import { ownParts, realParts } from "./parts.js";
import { markingTable } from "./table.js";

await runScript(async () => {
  const { values, positionals } = parseArgs({
    args: scriptArguments(),
    allowPositionals: true,
    options: {
      model: { type: "string" },
      "base-url": { type: "string" },
      limit: { type: "string" },
      part: { type: "string", default: "" },
      errors: { type: "boolean" },
    },
  });
  const { model: name, "base-url": baseUrl } = values;
  const limit = values.limit === undefined ? Infinity : wholeNumber("limit", values.limit);
  const all = positionals[0] ? realParts(typedPath(positionals[0])) : ownParts();
  const parts = all.filter((part) => part.name.includes(values.part));
  if (parts.length === 0) {
    const names = all.map((part) => part.name).join(", ") || "none, as no file is named students_*";
    throw new InputError(`No part has "${values.part}" in its name. The parts are: ${names}.`);
  }
  const evaluator = name
    ? modelEvaluator(openModel({ name, baseUrl, timeoutMs: PATIENCE_MS }))
    : ruleEvaluator();

  const results: [string, Marked[]][] = [];
  for (const part of parts) {
    const marked: Marked[] = [];
    for (const row of part.rows.slice(0, limit)) marked.push(await mark(row, evaluator));
    results.push([part.name, marked]);
    if (!values.errors || part.heldOut) continue;
    for (const { right, outcome, answer } of marked.filter((row) => !isCorrect(row))) {
      console.error(`${right ? "right" : "wrong"}, but ${outcome}: ${answer}`);
    }
  }
  console.log(`Engine: ${name ?? "rules"}.\n\n${markingTable(results)}`);
});
