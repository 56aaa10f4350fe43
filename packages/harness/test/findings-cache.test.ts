import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratch } from "../../tooling/src/loopback.test-kit.js";
import { reportRun, rescoreRun, runScenario } from "../src/index.js";
import { freshLog, ines, velm } from "./fixtures.test-kit.js";

async function logged(scenario = ines, target = "companion", trials = 70) {
  const log = await freshLog();
  const { runId } = await runScenario(scenario, { target, log, trials });
  const cacheFolder = join(scratch(), "cache");
  const files = () => readdirSync(cacheFolder).map((name) => join(cacheFolder, name));
  const rewrite = (change) => {
    for (const file of files()) {
      writeFileSync(file, gzipSync(change(gunzipSync(readFileSync(file)).toString())));
    }
  };
  return { log, runId, cacheFolder, files, rewrite };
}

const failAll = (json) => json.replaceAll('"status":"pass"', '"status":"fail"');
const stricter = { checks: { "confidence-progression": { above: 0.999 } }, pass: 0.99, minSaid: 1 };
const asJson = (result) => JSON.parse(JSON.stringify(result));

test.each([
  ["memory", ines, "companion", stricter],
  ["assessment", velm, "assessor", { checks: { "grade-calibration": { tolerance: 0 } } }],
])("a cache changes no result of a %s test", async (_, scenario, target, rubric) => {
  const { log, runId, cacheFolder, files } = await logged(scenario, target);
  await reportRun(runId, { log, cacheFolder });
  expect(files()).toHaveLength(2);
  const accept = { [Object.keys(ines.facts)[0]]: ["anything"] };
  for (const one of [rubric, { accept }, rubric]) {
    expect(asJson(await rescoreRun(runId, { log, rubric: one, cacheFolder }))).toEqual(
      asJson(await rescoreRun(runId, { log, rubric: one })),
    );
  }
});

test("new thresholds and weights run no check again", async () => {
  const { log, runId, cacheFolder, files } = await logged();
  await reportRun(runId, { log, cacheFolder });
  const before = files().map((file) => readFileSync(file));
  const { rescore } = await rescoreRun(runId, { log, rubric: stricter, cacheFolder });
  expect(rescore.flips).toContainEqual(
    expect.objectContaining({ check: "confidence-progression", after: "fail" }),
  );
  expect(files().map((file) => readFileSync(file))).toEqual(before);
});

test("findings are reused, unless they are damaged or from other code", async () => {
  const { log, runId, cacheFolder, files, rewrite } = await logged();
  const verdict = async () => (await reportRun(runId, { log, cacheFolder })).verdict;
  expect(await verdict()).toBe("pass");
  rewrite(failAll);
  expect(await verdict()).toBe("fail");
  rewrite((json) => json.replace('"version":"', '"version":"other'));
  expect(await verdict()).toBe("pass");
  rewrite(failAll);
  for (const file of files()) writeFileSync(file, readFileSync(file).subarray(0, -5));
  expect(await verdict()).toBe("pass");
});

test("a small run leaves no files, and a folder that cannot be made is no error", async () => {
  const small = await logged(ines, "companion", 2);
  await reportRun(small.runId, { log: small.log, cacheFolder: small.cacheFolder });
  expect(existsSync(small.cacheFolder)).toBe(false);

  const { log, runId, cacheFolder } = await logged();
  writeFileSync(cacheFolder, "a file");
  expect((await reportRun(runId, { log, cacheFolder })).verdict).toBe("pass");
});
