import { runScript, scriptArguments, typedPath } from "../script.js";
import { DATA_SETS } from "./data-sets.js";
import { measure } from "./measure.js";
import { measureProse } from "./prose/measure.js";
import { formatTable } from "./table.js";

await runScript(async () => {
  const [folder] = scriptArguments();
  if (folder) {
    const measurements = measure(typedPath(folder));
    console.log(`Public data:\n\n${formatTable(measurements)}\n`);
    for (const set of DATA_SETS) {
      if (!measurements.some((m) => m.set === set)) console.error(`Not found: ${set.file}`);
    }
  } else console.error("For the public data too, name its folder: matchers DATA_FOLDER");
  console.log(`Our own set, model-labelled:\n\n${formatTable([measureProse()])}`);
});
