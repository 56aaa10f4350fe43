import { resolve } from "node:path";
import { DATA_SETS } from "./data-sets.js";
import { DataError, measure } from "./measure.js";
import { formatTable } from "./table.js";

const folder = process.argv.slice(2).find((argument) => argument !== "--");

try {
  if (!folder) throw new DataError("Name the folder of labelled data: matchers DATA_FOLDER");
  // A package script runs in its own folder, not the one that the user typed the path in.
  const measurements = measure(resolve(process.env.INIT_CWD ?? ".", folder));
  console.log(formatTable(measurements));
  for (const set of DATA_SETS) {
    if (!measurements.some((m) => m.set === set)) console.error(`Not found: ${set.file}`);
  }
} catch (error) {
  if (!(error instanceof DataError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
