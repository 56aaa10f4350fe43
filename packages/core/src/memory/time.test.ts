import { describe, expect, it } from "vitest";
import { hasExpired, messageTimes, probeTime } from "./clock.js";
import { parseMemoryScenario } from "./rules.js";
import { timeAfter } from "./time.js";

const tell = { goal: "News", targets: ["plans/trip"] };
const scenario = (more = {}) =>
  parseMemoryScenario({
    kind: "memory",
    name: "n",
    persona: { name: "Noor" },
    start: "2026-03-02T09:00:00Z",
    facts: { "plans/trip": "Lisbon" },
    schedule: [tell],
    ...more,
  });

describe("the clock", () => {
  it.each([
    ["2026-03-02T09:00:00Z", "3 weeks", "2026-03-23T09:00:00Z"],
    ["2026-03-02T23:30:00+09:00", "1 day, 4 hours", "2026-03-04T03:30:00+09:00"],
    ["2026-03-02T09:00:00+0530", "an hour", "2026-03-02T10:00:00+05:30"],
    ["2026-01-31", "a month", "2026-02-28T12:00:00Z"],
    ["2024-02-29 08:15", "1 Year", "2025-02-28T08:15:00Z"],
  ])("takes %s on by %s", (time, duration, later) => {
    expect(timeAfter(time, duration)).toBe(later);
  });

  it("leaves a minute between messages, unless a step says how long", () => {
    const dated = scenario({ schedule: [tell, { goal: "a" }, { goal: "b", after: "2 days" }] });
    expect(messageTimes(dated)).toEqual([
      "2026-03-02T09:00:00Z",
      "2026-03-02T09:01:00Z",
      "2026-03-04T09:01:00Z",
    ]);
    expect(probeTime(dated)).toBe("2026-03-04T09:01:00Z");
    expect(hasExpired(dated, { value: "x", until: "2026-03-04" })).toBe(false);
    expect(hasExpired(dated, { value: "x", until: "2026-03-03" })).toBe(true);
  });

  it("reads its own frozen form, and a Date", () => {
    const frozen = scenario({ start: new Date("2026-03-02T09:00:00Z") });
    expect(parseMemoryScenario(JSON.parse(JSON.stringify(frozen)))).toEqual(frozen);
    expect(messageTimes(frozen)).toEqual(["2026-03-02T09:00:00Z"]);
  });
});

describe("a scenario over time", () => {
  const chat = (sentAt: string) => ({ sentAt, messages: [{ role: "user", content: "Hi" }] });
  const forget = { goal: "Regret", forgets: "plans/trip" };
  const probe = { id: "p", ask: "Where?", expect: "Lisbon" };

  it("may be a history alone", () => {
    const fixed = scenario({
      facts: undefined,
      schedule: undefined,
      history: [chat("2025-01-01")],
    });
    expect(probeTime(fixed)).toBe("2026-03-02T09:00:00Z");
  });

  it.each([
    [{ start: "2026-02-30" }, /start.*must be a date/],
    [{ start: "next week" }, /start.*must be a date/],
    [{ language: "Spanish!" }, /language code/],
    [{ schedule: [{ ...tell, after: 3 }] }, /such as "3 weeks"/],
    [{ schedule: [{ ...tell, after: "1.5 days" }] }, /whole units/],
    [{ schedule: [{ ...tell, after: "9999 years" }] }, /year 9999/],
    [{ start: undefined, schedule: [{ ...tell, after: "1 day" }] }, /after.*needs the clock/],
    [{ facts: { "plans/trip": { value: "Lisbon", until: "2026-03-01" } } }, /already past/],
    [{ schedule: [forget, tell] }, /has not been told/],
    [{ schedule: [tell, forget, tell] }, /to be forgotten from message 2/],
    [{ schedule: [tell, forget, forget] }, /already to be forgotten/],
    [{ probes: [{ ...probe, uses: "plans/trips" }] }, /Did you mean "plans\/trip"/],
    [{ probes: [{ ...probe, at: 2 }] }, /never reached/],
    [{ probes: [{ ...probe, abstain: true }] }, /cannot want both/],
    [{ probes: [{ id: "p", ask: "Where?" }] }, /would pass any reply/],
    [{ probes: [probe, probe] }, /probes\[1\]\.id/],
    [{ facts: {}, schedule: [] }, /at least 1 step/],
    [{ history: [chat("2025-02-01"), chat("2025-01-01")] }, /oldest first/],
    [{ history: [chat("2027-01-01")] }, /History comes first/],
  ])("refuses %j", (more, message) => {
    expect(() => scenario(more)).toThrow(message);
  });
});
