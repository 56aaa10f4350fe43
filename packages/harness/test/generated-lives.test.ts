import { memoryCue } from "@doubleblind/agents";
import { generateLife } from "@doubleblind/topics";
import { expect, it } from "vitest";

/** The scripted voice's cues, against a target that always ends on a question. */
function cuesOf(scenario, seed) {
  const turns = [];
  return scenario.schedule.map(() => {
    const cue = memoryCue({ scenario, turns: [...turns], seed });
    turns.push({ message: cue.scripted, reply: "I see. What else is new?" });
    return cue;
  });
}

it("voices dated lives in lines that pass their own guards", { timeout: 60_000 }, () => {
  const objections = Array.from({ length: 12 }, (_, seed) => {
    const life = generateLife({ seed, days: 3 + seed * 30, messages: seed ? 12 + seed * 4 : 300 });
    return cuesOf(life, seed).flatMap(({ scripted, check }) =>
      check(scripted).map(({ guard, reason }) => `${guard}: ${reason} ${scripted}`),
    );
  });
  expect(objections.flat()).toEqual([]);
});

it.each([undefined, 90])("repeats no sentence often in 300 messages (days: %s)", (days) => {
  const sentences = cuesOf(generateLife({ seed: 7, messages: 300, days }), 1).flatMap(
    ({ scripted }) => scripted.split(/(?<=[.!?]) /),
  );
  const counts = sentences.map((one) => sentences.filter((other) => other === one).length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(7);
});
