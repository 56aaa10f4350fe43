import { parseArgs } from "node:util";
import { markdownTable } from "../markdown.js";
import { runScript, scriptArguments, wholeNumber } from "../script.js";
import { type Setting, simulate } from "./simulate.js";

const SETTINGS: Setting[] = [
  { variants: 2, scenarios: 1, trials: 20 },
  { variants: 3, scenarios: 1, trials: 10 },
  { variants: 3, scenarios: 4, trials: 10 },
  { variants: 5, scenarios: 1, trials: 20 },
  { variants: 10, scenarios: 1, trials: 20 },
  { variants: 2, scenarios: 1, trials: 20, fall: 0.2 },
  { variants: 5, scenarios: 1, trials: 20, fall: 0.2 },
  { variants: 5, scenarios: 1, trials: 50, fall: 0.2 },
];

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: { draws: { type: "string", default: "1000" } },
  });
  const rows = SETTINGS.map((setting) => {
    const { variants, scenarios, trials, fall } = setting;
    const { regression, oneByOne, marked } = simulate(setting, wholeNumber("draws", values.draws));
    const shares = [regression, oneByOne, marked].map((share) => `${(100 * share).toFixed(1)}%`);
    return [
      `${variants}, ${fall ? "the last worse" : "all alike"}`,
      `${scenarios} × ${trials}`,
      ...shares,
    ];
  });
  const head = [
    "variants",
    "scenarios × trials",
    "a regression",
    "if compared two at a time",
    "any check marked",
  ];
  console.log(markdownTable(head, rows));
});
