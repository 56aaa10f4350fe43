#!/usr/bin/env node
import { inspect } from "node:util";
import { EXIT } from "./exit.js";
import { main } from "./main.js";
import { writeOut } from "./output/stdout.js";

// A reader that has seen enough, such as `head`, changes neither the files nor the exit code.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Node would exit with 1, which is kept for a verdict.
process.on("uncaughtException", (error) => {
  const notice = "An error was thrown and never caught. A run that it stopped can be resumed.";
  process.stderr.write(`${notice}\n${inspect(error)}\n`, () => process.exit(EXIT.incomplete));
});

const code = await main(process.argv.slice(2));
// A target module may hold sockets or timers open, so exit as soon as the output has drained.
await writeOut("");
process.stderr.write("", () => process.exit(code));
