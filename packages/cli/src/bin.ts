#!/usr/bin/env node
import { main } from "./main.js";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const code = await main(process.argv.slice(2));
// A target module may hold sockets or timers open, so exit as soon as the output has drained.
process.stderr.write("", () => process.stdout.write("", () => process.exit(code)));
