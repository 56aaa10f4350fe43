// Runs both tests offline against the reference systems, then rescores from the log alone.
import { spawnSync } from "node:child_process";

const BIN = "packages/cli/dist/bin.js";
const REPORT = { memory: ".doubleblind/memory.html", assessment: ".doubleblind/assessment.html" };

/** Runs a command, and gives its result. The whole report is too long for a first look. */
function step(title, args, ...more) {
  console.log(`\n${title}\n$ doubleblind ${args}\n`);
  const words = [...args.split(" "), "--log", ".doubleblind/log.db", "--format", "json", ...more];
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], {
    encoding: "utf8",
  });
  // Exit 1 is a verdict on the target, which the demo is there to show. Anything else is our fault.
  if (status === 0 || status === 1) return JSON.parse(stdout);
  console.error(stderr);
  process.exit(status ?? 1);
}

const kept = (name) => ["--label", `demo-${name}`, "--format", "html", "--out", REPORT[name]];
const points = ({ score, verdict }) => `${score.passed} of ${score.total} points: ${verdict}`;

const exam = step(
  "1. Does an AI examiner grade fairly? Ten students sit an assessment on a fictional topic.",
  "run scenarios/korvath.yaml --target assessor",
  ...kept("assessment"),
);
for (const { persona, student, grade, verdict } of exam.conversations) {
  const deserved = student.expect.join(" or ").padEnd(6);
  console.log(`  ${persona.padEnd(22)} deserves ${deserved}  got ${grade}  ${verdict}`);
}

const [life] = step(
  "2. Does an assistant learn? Marcus tells it 21 facts, and moves house at message 10.",
  "run scenarios/marcus-chen.yaml --target companion",
  ...kept("memory"),
).conversations;
console.log(`  ${points(life)}. Recall is checked beside the score, and each miss has a cause:`);
for (const { id, subject, status, blame, reason } of life.checks) {
  if (status === "fail") console.log(`  ✗ ${id} of ${subject} [${blame}] ${reason}`);
}

const strict = step(
  "3. The same run under a stricter rubric, from the log alone. Nothing is called.",
  "rescore demo-memory --rubric scenarios/rubrics/strict.yaml",
);
console.log(`  ${points(strict.conversations[0])}. These rows flipped:`);
for (const { check, subject, before, after } of strict.rescore.flips) {
  console.log(`  ${before} → ${after}  ${check} of ${subject}`);
}

console.log(`
The people were scripted, and the reference systems ran on rules. The whole reports:
  ${process.cwd()}/${REPORT.memory}
  ${process.cwd()}/${REPORT.assessment}

Try next, with doubleblind as \`node ${BIN}\`:
  doubleblind show demo-memory-1     the transcript, with its nudges and checks
  doubleblind audit demo-memory      proof that nobody saw the move too soon
  doubleblind view                   every run, in a browser
  doubleblind topic new --seed 7     a fresh fictional topic
To test an app of your own, follow docs/tutorial.md.`);
