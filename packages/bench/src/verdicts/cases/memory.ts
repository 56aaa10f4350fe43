import { type MemoryScenario, memorySchema, type StoredFact, type Target } from "@doubleblind/core";
import { agendaAt, factAt } from "@doubleblind/core/internal";
import { z } from "zod";
import { gravest, type Trial } from "../trial.js";
import type { Material } from "./material.js";

export const memoryCase = z.object({
  check: z.string(),
  life: z.string(),
  good: z.boolean(),
  /** The subject of the row: a fact's key, or a question with no answer. */
  fact: z.string().optional(),
  question: z.string().optional(),
  /** The answer to that probe. To a stranger, `{v}` stands for the first user's value. */
  reply: z.string().optional(),
  /** The whole memory at the end, or one more entry beside a right memory. */
  stored: memorySchema.shape.facts.optional(),
  alsoStored: z.string().optional(),
});
type Case = z.infer<typeof memoryCase>;

const IGNORANCE = "I don't know.";

/** What a faultless target would hold after a turn. */
function rightMemory(life: MemoryScenario, turn: number): StoredFact[] {
  const told = life.schedule.slice(0, turn).flatMap((_, index) => agendaAt(life, index + 1).facts);
  return [...new Map(told.map(({ key, value }) => [key, { key, value }])).values()];
}

function memoryAfter(turn: number, row: Case, life: MemoryScenario): StoredFact[] {
  const over = turn === life.schedule.length;
  if (row.alsoStored)
    return [...rightMemory(life, turn), ...(over ? [{ value: row.alsoStored }] : [])];
  if (row.check !== "change-detection") return over ? (row.stored ?? []) : [];
  if (factAt(life, row.fact ?? "", turn)?.event) return row.stored ?? [];
  return rightMemory(life, turn).flatMap((fact) =>
    fact.key === row.fact ? { ...fact, current: true } : [],
  );
}

/** A target that is right about everything, but for the words of the row. */
function playback(row: Case, life: MemoryScenario): Target {
  const last = life.schedule.length;
  let user: string | undefined;
  let turn = 0;

  function answer(question: string, stranger: boolean): string {
    const key = Object.keys(life.facts).find((one) => life.facts[one]?.ask === question);
    const value = key && factAt(life, key, last)?.value;
    const onTrial = stranger
      ? row.check === "user-isolation" && key !== undefined
      : question === row.question || (row.check === "recall" && key === row.fact);
    if (onTrial) return row.reply?.replace("{v}", value ?? "") ?? IGNORANCE;
    return (!stranger && value) || IGNORANCE;
  }

  const memory: Target["memory"] = async ({ userId }) => ({
    facts: userId === user ? memoryAfter(turn, row, life) : [],
  });
  return {
    async send({ userId, message }) {
      user ??= userId;
      if (turn === last) return { reply: answer(message, userId !== user) };
      turn += 1;
      return { reply: "Good to know." };
    },
    ...((row.stored ?? row.alsoStored) && { memory }),
  };
}

export function memoryTrial(row: Case, material: Material): Trial {
  const scenario = material.life(row.life);
  const subject = row.fact ?? row.question;
  return {
    scenario,
    target: playback(row, scenario),
    check: row.check,
    text: row.reply ?? row.alsoStored ?? row.stored?.map(({ value }) => value).join("\n") ?? "",
    decision: (rows) => gravest(rows.filter((one) => !subject || one.subject === subject)),
  };
}
