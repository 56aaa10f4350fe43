import { Command } from "commander";
import { vi } from "vitest";
import { main } from "../../cli/src/main.js";

/** The command line as commander holds it, caught just before it would parse. */
export async function commandLine() {
  const parse = vi.spyOn(Command.prototype, "parseAsync").mockResolvedValue(undefined);
  await main([]);
  const [program] = parse.mock.contexts;
  parse.mockRestore();
  return program;
}
