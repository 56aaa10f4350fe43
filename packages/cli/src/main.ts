import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { defineClusterCommands } from "./commands/cluster.js";
import type { Action, Define } from "./commands/define.js";
import { defineLogCommands } from "./commands/logs.js";
import { defineProjectCommands } from "./commands/project.js";
import { defineReferenceCommands } from "./commands/reference-systems.js";
import { defineResultCommands } from "./commands/results.js";
import { defineReviewCommands } from "./commands/review.js";
import { defineRunCommands } from "./commands/runs.js";
import { EXIT } from "./exit.js";
import { writeOut } from "./output/stdout.js";

const FOOTER = `
Example:
  doubleblind init && doubleblind run

Exit: 0 passed; 1 the target failed; 2 bad arguments or files; 3 nothing failed, but something
has no verdict.`;

/** Runs a command line and answers with its exit code. Until a command runs, only commander is loaded. */
export async function main(args: readonly string[]): Promise<number> {
  let code = EXIT.passed;
  const program = new Command("doubleblind")
    .description("Test conversational AI with simulated people.")
    .version(manifest.version)
    .addHelpText("after", FOOTER)
    .configureOutput({ writeOut })
    .exitOverride();

  const define: Define = (command, example, load: () => Promise<Action>) => {
    command.addHelpText("after", `\nExample:\n  doubleblind ${example}`).action(async () => {
      const { invoke } = await import("./invoke.js");
      code = await invoke(load, command);
    });
  };
  for (const add of [
    defineRunCommands,
    defineResultCommands,
    defineReviewCommands,
    defineProjectCommands,
    defineReferenceCommands,
    defineLogCommands,
    defineClusterCommands,
  ]) {
    add(program, define);
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.badInput;
    throw error;
  }
}
