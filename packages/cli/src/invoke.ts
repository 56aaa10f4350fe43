import { setFlagsFromString } from "node:v8";
import { CallError, InputError, LogError } from "@doubleblind/core";
import type { Command } from "commander";
import { PROGRAM } from "./command-line.js";
import type { Action } from "./commands/define.js";
import { EXIT } from "./exit.js";
import { say } from "./output/output.js";
import { reserveStdout } from "./output/stdout.js";
import { readSettings } from "./settings/settings.js";

// Left alone, V8 lets garbage reach three times the live heap, which was most of a large run's memory.
setFlagsFromString("--heap-growing-percent=25");

/** Runs a command's action, and turns whatever goes wrong into a message and an exit code. */
export async function invoke(load: () => Promise<Action>, command: Command): Promise<number> {
  reserveStdout();
  try {
    // Commander gives `--no-fallback` a default, which must not outrank the config file.
    const typed = Object.entries(command.opts()).filter(
      ([name]) => command.getOptionValueSource(name) === "cli",
    );
    const settings = await readSettings(Object.fromEntries(typed));
    return await (await load())(command.args, settings);
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") {
      say(
        `Stopped. Nothing that was logged is lost: \`${PROGRAM} resume\` goes on with the last run.`,
      );
      return EXIT.interrupted;
    }
    const expected = error instanceof InputError || error instanceof LogError;
    if (expected || error instanceof CallError) say(`error: ${error.message}`);
    else
      say(
        `Doubleblind itself failed. Please report this.\n${error instanceof Error ? error.stack : error}`,
      );
    return expected ? EXIT.badInput : EXIT.incomplete;
  }
}
