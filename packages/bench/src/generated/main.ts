import { parseArgs } from "node:util";
import { runScript, scriptArguments, seedsFrom, wholeNumber } from "../script.js";
import { measureLives, measureTopics } from "./measure.js";
import { reportLives, reportTopics } from "./report.js";

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      from: { type: "string", default: "1001" },
      topics: { type: "string", default: "200" },
      lives: { type: "string", default: "100" },
      errors: { type: "boolean" },
    },
  });
  const from = wholeNumber("from", values.from);
  const topicSeeds = seedsFrom(from, wholeNumber("topics", values.topics));
  const lifeSeeds = seedsFrom(from, wholeNumber("lives", values.lives));

  console.log(`Seeds from ${from}, scripted voice, rule engines.\n`);
  const classrooms = await measureTopics(topicSeeds);
  console.log(`${reportTopics(classrooms)}\n`);
  console.log(reportLives(await measureLives(lifeSeeds)));
  if (!values.errors) return;
  for (const { seed, family, difficulty, grades, ordered, overCeiling, passed } of classrooms) {
    if (ordered && passed && overCeiling.length === 0) continue;
    const problems = [grades, ...overCeiling, ...(passed ? [] : ["did not pass"])];
    console.error(`topic ${seed} (${family}, ${difficulty}): ${problems.join(", ")}`);
  }
});
