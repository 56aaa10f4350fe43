import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { openLog } from "@doubleblind/core/sqlite";
import { openModel } from "@doubleblind/models";
import { PATIENCE_MS, runScript, scriptArguments, typedPath, wholeNumber } from "../script.js";
import { OWN_CASES } from "./cases/material.js";
import { readCases } from "./cases/read-cases.js";
import { outcomeOf } from "./measure.js";
import { readReal } from "./real/read-real.js";
import { isWrong, type Outcome, outcomeTable } from "./tally.js";

await runScript(async () => {
  const { values, positionals } = parseArgs({
    args: scriptArguments(),
    allowPositionals: true,
    options: {
      reader: { type: "string" },
      judge: { type: "string" },
      always: { type: "boolean" },
      log: { type: "string" },
      only: { type: "string", default: "" },
      every: { type: "string", default: "1" },
      errors: { type: "boolean" },
    },
  });
  const { reader, judge, only } = values;
  const folder = typedPath(positionals[0] ?? OWN_CASES);
  const every = wholeNumber("every", values.every);
  const cases = readCases(folder);
  const rows = (cases.length > 0 ? cases : readReal(folder))
    .filter(({ groups }) => groups.some((group) => new RegExp(only).test(group)))
    .filter((_, index) => index % every === 0);

  const setup = {
    log: await openLog(values.log ? typedPath(values.log) : ":memory:"),
    reader: reader && existsSync(typedPath(reader)) ? typedPath(reader) : reader,
    judge: judge ? openModel({ name: judge, timeoutMs: PATIENCE_MS }) : undefined,
    secondOpinion: values.always ? ("always" as const) : undefined,
  };
  const outcomes: Outcome[] = [];
  for (const row of rows) {
    const outcome = await outcomeOf(row, setup);
    outcomes.push(outcome);
    if (values.errors && isWrong(outcome)) {
      console.error(JSON.stringify({ ...outcome, text: row.trials[0]?.text }));
    }
  }
  await setup.log.close();
  console.log(outcomeTable(outcomes));
});
