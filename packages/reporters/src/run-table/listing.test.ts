import { expect, it } from "vitest";
import { sampleHeader } from "../samples.test-kit.js";
import { RUN_LISTINGS } from "./listing.js";

const git = { commit: "0123456789abcdef", branch: "=main", dirty: true };
const verdicts = { pass: 1, fail: 1, error: 0, invalid: 0, unscored: 0 };
const checks = [
  { id: "recall", passed: 3, total: 4 },
  { id: 'a,"b"', passed: 0, total: 2 },
];
const old = { ...sampleHeader("old"), reported: { verdict: "fail", verdicts } };
const runs = [
  old,
  { ...old, id: "new", settings: { ...old.settings, git }, reported: { ...old.reported, checks } },
];

it("gives each run's commit, and a column for each check", () => {
  const [head, first, second] = RUN_LISTINGS.csv(runs).split("\r\n");
  expect(head).toMatch(/^run,label,startedAt,commit,.*,check:recall,"check:a,""b"""$/);
  expect(first).toMatch(/,1,,$/);
  expect(second).toMatch(/,"0123456789abcdef","'=main",true,.*,0\.75,0$/);
  expect(JSON.parse(RUN_LISTINGS.json(runs))[1]).toMatchObject({ runId: "new", ...git, checks });
  expect(RUN_LISTINGS.terminal(runs)).toMatch(/Commit.* 0123456\+ /s);
  expect(RUN_LISTINGS.terminal([old])).not.toContain("Commit");
});
