import { rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Row } from "./figure.js";
import { CLI, measure, medians, program } from "./process.js";

const MEGABYTE = 2 ** 20;

/** Conversations of ten turns and 10 KB, no two alike. */
function* chats(bytes: number): Generator<string> {
  for (let [number, written] = [1, 0]; written < bytes; number++) {
    const messages = Array.from({ length: 10 }, (_, turn) => [
      { role: "user", content: `Where is parcel ${number}-${turn}? `.repeat(8) },
      { role: "assistant", content: `Parcel ${number}-${turn} left the depot today. `.repeat(21) },
    ]).flat();
    const line = `${JSON.stringify({ messages })}\n`;
    written += line.length;
    yield line;
  }
}

export const importing: Row = async ({ folder, scale, repeats }) => {
  const [file, logs] = [join(folder, "chats.jsonl"), join(folder, "imported")];
  await writeFile(file, chats(200 * MEGABYTE * Math.min(scale, 1.25)));
  const [ours, floor] = await medians(repeats, async () => {
    await rm(logs, { recursive: true, force: true });
    return [
      await measure([CLI, "import", file, "--log", join(logs, "log.db")], folder),
      await measure([program("parse-lines.js"), file], folder),
    ];
  });
  const work = `importing ${Math.round((await stat(file)).size / MEGABYTE)} MB`;
  return [
    { work: `${work}: CPU`, unit: "s", measured: ours.cpu, floor: floor.cpu },
    { work: `${work}: peak memory`, unit: "MiB", measured: ours.peak, goal: 400 },
  ];
};
