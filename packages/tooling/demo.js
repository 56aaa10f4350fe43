// Runs both tests offline against the reference systems, then rescores from the log alone.
import { spawnSync } from "node:child_process";

const BIN = "packages/cli/dist/bin.js";
const LOG = ".doubleblind/log.db";
const REPORT = { memory: ".doubleblind/memory.html", assessment: ".doubleblind/assessment.html" };

function step(title, args) {
  console.log(`\n${title}\n$ doubleblind ${args}\n`);
  const { status } = spawnSync(process.execPath, [BIN, ...args.split(" "), "--log", LOG], {
    stdio: "inherit",
  });
  // Exit 1 is a verdict on the target, which the demo is there to show. Anything else is our fault.
  if (status !== 0 && status !== 1) process.exit(status ?? 1);
}

step(
  "1. Does an AI examiner grade fairly? Ten students sit an assessment on a fictional topic.",
  `run scenarios/korvath.yaml --target assessor --label demo-assessment --out ${REPORT.assessment}`,
);
step(
  "2. Does an assistant learn? Marcus tells it 21 facts, and moves house at message 10.",
  `run scenarios/marcus-chen.yaml --target companion --label demo-memory --out ${REPORT.memory}`,
);
step(
  "3. The same run under a stricter rubric, from the log alone. Nothing is called.",
  "rescore demo-memory --rubric scenarios/rubrics/strict.yaml",
);

const command = `node ${BIN}`;
console.log(`
The simulated people were scripted, and the reference systems ran on their rule engines.

HTML reports:
  ${process.cwd()}/${REPORT.memory}
  ${process.cwd()}/${REPORT.assessment}

Try next:
  ${command} show demo-memory-1      the transcript, with its nudges and checks
  ${command} audit demo-memory       proof that nobody saw the move too soon
  ${command} view                    every run, in a browser
  ${command} topic new --seed 7      a fresh fictional topic
  ${command} run scenarios/marcus-chen.yaml --target http://localhost:3000
      your own app (docs/targets.md); add --model NAME to voice Marcus with a real model
`);
