import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../../reporters/browser/chromium.js";
import { type Figure, type Row, scaled } from "./figure.js";
import { CLI, measure, medians, program, type Usage } from "./process.js";
import { logOf } from "./workload.js";

/** From asking a fresh browser for the file until its overview has been painted. */
async function open(file: string): Promise<Usage> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const session = await browser.newBrowserCDPSession();
    const cpuSoFar = async (): Promise<number> =>
      (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      );
    const before = await cpuSoFar();
    const began = performance.now();
    await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
    await page.evaluate(await readFile(program("overview-painted.js"), "utf8"));
    const wall = (performance.now() - began) / 1000;
    return { wall, cpu: (await cpuSoFar()) - before, peak: 0 };
  } finally {
    await browser.close();
  }
}

export const opening: Row = async (setup) => {
  const { folder, repeats } = setup;
  const reportOf = async (conversations: number): Promise<string> => {
    const file = join(folder, `${conversations}-conversations.html`);
    await measure(
      [CLI, "report", "--log", await logOf(conversations, folder), "--out", file],
      folder,
    );
    return file;
  };
  const count = scaled(1000, setup);
  const [large, small] = [await reportOf(count), await reportOf(10)];
  const [ours, floor] = await medians(repeats, async () => [await open(large), await open(small)]);
  const work = `opening a report of ${count} conversations`;
  return [
    { work: `${work}: wall time`, unit: "s", measured: ours.wall, goal: 1.5 },
    {
      work: `${work}, against 10: the browser's CPU`,
      unit: "s",
      measured: ours.cpu,
      floor: floor.cpu,
    },
  ] satisfies Figure[];
};
