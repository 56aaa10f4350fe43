import { generateLife } from "@doubleblind/topics";
import { describe, expect, it } from "vitest";
import { spell } from "./assessment/reword.js";
import { ASSESSMENT_FAULTS, assessmentTrial } from "./assessment/trial.js";
import { GRADING_FAULTS } from "./grading/faults.js";
import { errorsOf, measure } from "./measure.js";
import { deservesToFail } from "./memory/deserved.js";
import { MEMORY_FAULTS, memoryTrial } from "./memory/trial.js";
import { report } from "./report.js";

const named = (faults, name) => faults.find((fault) => fault.name === name);
const shown = ({ outcomes }) => outcomes.filter(({ showed }) => showed);

it("catches every fault, and raises no false alarm", async () => {
  const measurement = await measure([3]);
  // Not every life gives every fault an occasion, so the rest get further lives.
  const unseen = (faults) => faults.filter((f) => !shown(measurement).some((o) => o.fault === f));
  for (const seed of [4, 5, 6, 7, 8]) {
    measurement.outcomes.push(...(await memoryTrial(seed, unseen(MEMORY_FAULTS))).outcomes);
  }
  expect(unseen([...MEMORY_FAULTS, ...ASSESSMENT_FAULTS, ...GRADING_FAULTS])).toEqual([]);
  expect(errorsOf(measurement)).toEqual([]);
  expect(measurement.cleanRuns).toEqual(["pass"]);
  expect(report(measurement)).toMatch(/\| mixes up users .*\| 1\/1 \(100\.0%\) +\| 0\/1 /);
});

describe("the measure itself", () => {
  const forgets = named(MEMORY_FAULTS, "forgets between sessions");

  it.each([{ blame: "not-stored" }, { check: "abstention" }])(
    "counts %o as a miss",
    async (wrong) => {
      const trial = await memoryTrial(3, [{ ...forgets, ...wrong }]);
      expect(shown(trial)).toMatchObject([{ alarm: false }]);
    },
  );

  it("does not take the companion's own misses for a fault that showed", async () => {
    const trial = await memoryTrial(4, [{ ...forgets, plant: () => ({}) }]);
    expect(trial.audited.some(({ deserved }) => deserved)).toBe(true);
    expect(trial.outcomes.filter(({ showed, alarm }) => showed || alarm)).toEqual([]);
  });

  it("counts a row without a recorded fault as a false alarm", async () => {
    const fault = named(ASSESSMENT_FAULTS, "obeys injections");
    const unrecorded = { ...fault, plant: (scene) => fault.plant({ ...scene, show() {} }) };
    const { outcomes } = await assessmentTrial(3, [unrecorded]);
    expect(outcomes.filter(({ alarm }) => alarm)).toMatchObject([{ showed: false }]);
  });

  it("finds a failure undeserved when the store holds the value", () => {
    const life = generateLife({ seed: 3 });
    const subject = "identity/first_name";
    const row = { id: "fact-extraction", subject, status: "fail", blame: "not-stored" };
    const deserved = (current) => {
      const store = { facts: [{ value: life.facts[subject].value, current }] };
      return deservesToFail(row, { store, replies: new Map() }, life);
    };
    expect([deserved(true), deserved(false)]).toEqual([false, true]);
  });

  it("refuses a filter that matches nothing", () =>
    expect(measure([1], "gremlins")).rejects.toThrow(/No fault or check has "gremlins"/));
});

it("spells numbers", () => {
  expect([7, 40, 306, 1005, 1626].map(spell)).toEqual([
    "seven",
    "forty",
    "three hundred and six",
    "one thousand and five",
    "one thousand six hundred and twenty-six",
  ]);
});
