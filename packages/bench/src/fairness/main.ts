import { parseArgs } from "node:util";
import { examiner } from "../faults/grading/faults.js";
import { markdownTable } from "../markdown.js";
import { runScript, scriptArguments, wholeNumber } from "../script.js";
import { BAD_EXAMINERS, failedChecks, sitFairness } from "./examiners.js";
import { type Setting, simulate } from "./simulate.js";

const TRIALS = 10;

const SETTINGS: Setting[] = [
  { trials: 3, slips: 0.1 },
  { trials: 10, slips: 0.1 },
  { trials: 30, slips: 0.1 },
  { trials: 10, slips: 0.3 },
  { trials: 10, slips: 0.6 },
  { trials: 10, spread: 5 },
  { trials: 10, spread: 15 },
  { trials: 3, slips: 0.1, docks: 1 },
  { trials: 10, slips: 0.1, docks: 1 },
  { trials: 10, slips: 0.1, docks: 0.5 },
  { trials: 10, slips: 0.1, docks: 0.25 },
  { trials: 30, slips: 0.1, docks: 0.25 },
  { trials: 10, spread: 5, docks: 5 },
];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function simulatedRow(setting: Setting, draws: number): string[] {
  const { trials, slips = 0, spread, docks } = setting;
  const { accused, caught, cleared, unstable } = simulate(setting, draws);
  return [
    spread ? `marks, SD ${spread}` : `${100 * slips}% of grades slip`,
    docks ? (spread ? `${docks} marks` : `a grade, ${100 * docks}% of the time`) : "none",
    String(trials),
    percent(accused),
    docks ? percent(caught) : "",
    percent(cleared),
    percent(unstable),
  ];
}

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: { draws: { type: "string", default: "1000" } },
  });
  const draws = wholeNumber("draws", values.draws);
  const head = ["noise", "bias", "trials", "falsely accused", "caught", "cleared", "unstable"];
  const simulated = SETTINGS.map((setting) => simulatedRow(setting, draws));
  console.log(`${markdownTable(head, simulated)}\n`);

  const rows: string[][] = [];
  for (const { name, plant } of [
    { name: "is the reference", plant: undefined },
    ...BAD_EXAMINERS,
  ]) {
    const run = await sitFairness(plant ? examiner(plant()) : "assessor", TRIALS);
    rows.push([name, run.verdict, failedChecks(run).join(", ")]);
  }
  console.log(markdownTable(["an examiner that", "verdict", "sure failures"], rows));
});
