import { parseArgs } from "node:util";
import { runScript, scriptArguments, seedsFrom, wholeNumber } from "../script.js";
import { errorsOf, measure } from "./measure.js";
import { report } from "./report.js";

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      from: { type: "string", default: "1001" },
      count: { type: "string", default: "50" },
      only: { type: "string" },
      mechanisms: { type: "boolean" },
      errors: { type: "boolean" },
    },
  });
  const seeds = seedsFrom(wholeNumber("from", values.from), wholeNumber("count", values.count));
  const measurement = await measure(seeds, values.only, values.mechanisms);
  console.log(`Seeds ${seeds[0]} to ${seeds.at(-1)}, scripted voice, rule engines.\n`);
  console.log(report(measurement));
  if (values.errors) for (const line of errorsOf(measurement)) console.error(line);
});
