import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { z } from "zod";

const usageSchema = z.object({
  /** Seconds, user and system, of all threads. */
  cpu: z.number(),
  /** The most resident memory, in MiB. */
  peak: z.number(),
});

/** What a whole process used. `wall` is in seconds. */
export type Usage = z.infer<typeof usageSchema> & { wall: number };

/** A script in `programs/`. They are plain JavaScript, so that no loader is measured with them. */
export const program = (name: string): string =>
  fileURLToPath(new URL(`programs/${name}`, import.meta.url));

export const CLI = join(
  dirname(createRequire(import.meta.url).resolve("@doubleblind/cli/package.json")),
  "dist/bin.js",
);

/** Exit code 1 is a verdict on the target. Anything higher is a failure of the command. */
const lastGoodCode = (script: string | undefined): number => (script === CLI ? 1 : 0);

/** Runs Node to its end, and throws unless it did its work. */
export async function measure(
  args: readonly string[],
  cwd: string,
): Promise<Usage & { output: string }> {
  const began = performance.now();
  const child = spawn(process.execPath, ["--require", program("usage.cjs"), ...args], {
    cwd,
    // No key, proxy or loader of the caller's.
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const said = child.stdio.slice(1).map((pipe) => (pipe instanceof Readable ? text(pipe) : ""));
  await once(child, "close");
  const wall = (performance.now() - began) / 1000;
  const [output = "", errors, usage = ""] = await Promise.all(said);
  const { exitCode, signalCode } = child;
  // Node also exits with 1 when it crashes, but then there is no report.
  if (exitCode === null || exitCode > (output ? lastGoodCode(args[0]) : 0)) {
    throw new Error(`node ${args.join(" ")} ended with ${exitCode ?? signalCode}:\n${errors}`);
  }
  return { ...usageSchema.parse(JSON.parse(usage)), wall, output };
}

/** Takes a pair of measurements in turns, so that both meet the same load, and gives their medians. */
export async function medians(
  repeats: number,
  pair: () => Promise<[ours: Usage, floor: Usage]>,
): Promise<[ours: Usage, floor: Usage]> {
  const pairs: [Usage, Usage][] = [];
  while (pairs.length < repeats) pairs.push(await pair());
  const side = (index: 0 | 1): Usage => {
    const of = (figure: keyof Usage): number =>
      Float64Array.from(pairs, (one) => one[index][figure]).sort()[repeats >> 1] ?? Number.NaN;
    return { cpu: of("cpu"), wall: of("wall"), peak: of("peak") };
  };
  return [side(0), side(1)];
}
