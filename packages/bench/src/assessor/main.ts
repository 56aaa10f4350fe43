import { parseArgs } from "node:util";
import { type Evaluator, modelEvaluator, ruleEvaluator } from "@doubleblind/assessor";
import { InputError } from "@doubleblind/core";
import { runScript, scriptArguments, wholeNumber } from "../script.js";
import { DEVELOPMENT } from "./development.js";
import { HELD_OUT } from "./held-out.js";
import { isCorrect, type Marked, mark, rowsOf, summarise } from "./measure.js";

const PARTS = { "held-out": HELD_OUT, development: DEVELOPMENT };

async function evaluatorFor(name?: string, baseUrl?: string): Promise<Evaluator> {
  if (name === undefined) return ruleEvaluator();
  const { openModel } = await import("@doubleblind/models");
  return modelEvaluator(openModel({ name, baseUrl }));
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      model: { type: "string" },
      "base-url": { type: "string" },
      limit: { type: "string" },
      part: { type: "string" },
      errors: { type: "boolean" },
    },
  });
  const limit = values.limit === undefined ? Infinity : wholeNumber("limit", values.limit);
  const parts = Object.entries(PARTS).filter(([name]) => (values.part ?? name) === name);
  if (parts.length === 0) throw new InputError("--part takes held-out or development.");
  const evaluator = await evaluatorFor(values.model, values["base-url"]);

  console.log(`Engine: ${values.model ?? "rules"}. The answers are model-labelled.\n`);
  console.log("| part | right answers met | wrong answers refused | accuracy | unreadable |");
  console.log("|---|---|---|---|---|");
  for (const [name, topics] of parts) {
    const marked: Marked[] = [];
    for (const row of rowsOf(topics).slice(0, limit)) {
      marked.push(await mark(row, evaluator));
    }
    console.log(summarise(name, marked));
    if (!values.errors || topics === HELD_OUT) continue;
    for (const { right, outcome, answer } of marked.filter((row) => !isCorrect(row))) {
      console.error(`${right ? "right" : "wrong"}, but ${outcome}: ${answer}`);
    }
  }
}

await runScript(main);
