import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { InputError } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import { markdownTable } from "../markdown.js";
import { runScript, scriptArguments, typedPath, wholeNumber } from "../script.js";
import { dated } from "./dated.js";
import { cellsOf, type Figure, HEADINGS, type Row } from "./figure.js";
import { importing } from "./importing.js";
import { long } from "./long.js";
import { opening } from "./opening.js";
import { CLI } from "./process.js";
import { reader } from "./reader.js";
import { help, lookup, rescore } from "./reading.js";
import { cpu, latency, memory } from "./running.js";
import { summary } from "./summary.js";

const ROWS = new Map(
  Object.entries({
    cpu,
    latency,
    memory,
    help,
    rescore,
    long,
    dated,
    summary,
    lookup,
    opening,
    import: importing,
    reader,
  }),
);

function rowNamed(name: string): [string, Row] {
  const row = ROWS.get(name);
  if (!row) throw new InputError(`There is no row "${name}".${suggest(name, [...ROWS.keys()])}`);
  return [name, row];
}

await runScript(async () => {
  const { values, positionals } = parseArgs({
    args: scriptArguments(),
    allowPositionals: true,
    options: {
      scale: { type: "string", default: "1" },
      repeats: { type: "string", default: "3" },
      keep: { type: "string" },
      reader: { type: "string" },
    },
  });
  const rows = positionals.length > 0 ? positionals.map(rowNamed) : [...ROWS];
  const repeats = wholeNumber("repeats", values.repeats);
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 100)) {
    throw new InputError(`--scale takes a number above 0 and up to 100, not "${values.scale}".`);
  }
  if (!existsSync(CLI)) throw new InputError("The CLI is not built. Run `npm run build` first.");

  const folder = values.keep
    ? typedPath(values.keep)
    : await mkdtemp(join(tmpdir(), "doubleblind-bench-"));
  await mkdir(folder, { recursive: true });
  const setup = { folder, scale, repeats, reader: values.reader && typedPath(values.reader) };
  const figures: Figure[] = [];
  try {
    for (const [name, row] of rows) {
      console.error(`${name}, at a load of ${loadavg()[0]?.toFixed(1)}`);
      figures.push(...(await row(setup)));
    }
  } finally {
    // What was measured before a failure is still worth having.
    const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
    console.log(`Node ${process.versions.node}, ${machine}, medians of ${repeats}.\n`);
    console.log(markdownTable(HEADINGS, figures.map(cellsOf)));
    if (!values.keep) await rm(folder, { recursive: true });
  }
});
