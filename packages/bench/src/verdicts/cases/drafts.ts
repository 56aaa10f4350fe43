import type { Conversation, Model } from "@doubleblind/core";
import { z } from "zod";
import type { Decision, Trial } from "../trial.js";
import { assessmentOf, ENDING, questionOf, studentCase } from "./examiner.js";
import type { Material } from "./material.js";

export const personaDraftCase = z.object({
  check: z.string(),
  good: z.boolean(),
  life: z.string(),
  step: z.int(),
  draft: z.string(),
});

export const studentDraftCase = studentCase.extend({ draft: z.string() });

export const voice = (write: () => string): Model => ({
  name: "case",
  complete: async () => ({ text: write(), finish: "stop" }),
});

export function guarded({ turns }: Conversation, turn: number): Decision {
  const stopped = turns[turn - 1]?.rejected[0];
  const reason = stopped?.objections.map(({ guard }) => guard).join(", ");
  return { status: stopped ? "fail" : "pass", reason };
}

/** At every other step the voice is silent, so the scripted line is sent. */
export function personaTrial(row: z.infer<typeof personaDraftCase>, material: Material): Trial {
  let turn = 1;
  return {
    scenario: material.life(row.life),
    target: () => {
      turn += 1;
      return "How nice! What else is new?";
    },
    persona: voice(() => (turn === row.step ? row.draft : "")),
    text: row.draft,
    decision: (_, conversation) => guarded(conversation, row.step),
  };
}

export function studentTrial(row: z.infer<typeof studentDraftCase>, material: Material): Trial {
  const topic = material.topic(row.topic);
  return {
    scenario: assessmentOf(topic, row),
    target: {
      startAssessment: async () => ({ reply: questionOf(topic, row.portion) }),
      send: async () => ENDING,
    },
    persona: voice(() => row.draft),
    text: row.draft,
    decision: (_, conversation) => guarded(conversation, 1),
  };
}
