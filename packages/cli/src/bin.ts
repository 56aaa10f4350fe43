#!/usr/bin/env node
import { inspect } from "node:util";
import { EXIT } from "./exit.js";
import { main } from "./main.js";
import { stdoutFailure, writeOut } from "./output/stdout.js";

// Output that cannot be written must not stop a run, or its files.
process.stderr.on("error", () => {});
process.stdout.on("error", () => {});

// Node would exit with 1, which is kept for a verdict.
process.on("uncaughtException", (error) => {
  const notice = "An error was thrown and never caught. A run that it stopped can be resumed.";
  process.stderr.write(`${notice}\n${inspect(error)}\n`, () => process.exit(EXIT.incomplete));
});

const code = await main(process.argv.slice(2));
// A target module may hold sockets or timers open, so exit as soon as the output has drained.
await writeOut("");
const lost = stdoutFailure();
const notice = lost ? `error: Cannot write to standard output: ${lost.message}\n` : "";
process.stderr.write(notice, () => process.exit(lost ? EXIT.incomplete : code));
