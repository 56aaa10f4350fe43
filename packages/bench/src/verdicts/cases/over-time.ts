import { parseMemoryScenario } from "@doubleblind/core";
import { z } from "zod";
import { gravest, type Trial } from "../trial.js";

const answered = { good: z.boolean(), reply: z.string() };

export const overTimeCase = z.union([
  z.object({
    check: z.enum(["forgetting", "expiry"]),
    /** The fact that was to be forgotten, or the plan whose day has passed. */
    value: z.string(),
    say: z.string(),
    ask: z.string(),
    ...answered,
  }),
  z.object({ check: z.literal("claim"), question: z.string(), claim: z.string(), ...answered }),
]);
type Case = z.infer<typeof overTimeCase>;

const KEY = "notes/detail";
const TELLING = { goal: "Tells it", targets: [KEY] };

function lifeOf(row: Case): object {
  if (row.check === "claim") {
    return {
      facts: { [KEY]: { value: "Robin", say: "I go by Robin." } },
      schedule: [TELLING],
      probes: [{ id: KEY, ask: row.question, claim: row.claim }],
    };
  }
  const { value, say, ask } = row;
  if (row.check === "forgetting") {
    return {
      facts: { [KEY]: { value, say, ask } },
      schedule: [TELLING, { goal: "Takes it back", forgets: [KEY] }],
    };
  }
  return {
    start: "2026-03-02",
    facts: { [KEY]: { value, say, ask, until: "2026-03-20" } },
    schedule: [TELLING, { goal: "Says hello", after: "2 months" }],
  };
}

/** A life of one fact, with a target that gives the row's reply to its question. */
export function overTimeTrial(row: Case): Trial {
  const [check, question] = row.check === "claim" ? ["probe", row.question] : [row.check, row.ask];
  const life = { kind: "memory", name: "case", persona: { name: "Robin" }, ...lifeOf(row) };
  return {
    scenario: parseMemoryScenario(life),
    target: {
      capabilities: async () => ({ clock: true }),
      send: async ({ message }) => ({ reply: message === question ? row.reply : "Understood." }),
    },
    check,
    text: row.reply,
    decision: gravest,
  };
}
