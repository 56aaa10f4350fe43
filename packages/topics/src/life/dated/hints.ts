import type { CustomProbe, Fact } from "@doubleblind/core";
import type { Materials } from "../materials.js";
import type { SceneWriter } from "./scene.js";

interface Hint {
  key: string;
  fact: Fact;
  /** A request that does not mention the fact, and is answered well only by using it. */
  request: Pick<CustomProbe, "id" | "ask" | "claim">;
}

const HINTS: readonly Hint[] = [
  {
    key: "identity/handedness",
    fact: {
      value: "left-handed",
      accept: ["lefty", "left hand", "your left"],
      say: "I hold a pen the opposite way to nine people in ten, so I smudge every line, and ordinary scissors fight me.",
      ask: "Which hand do I write with?",
    },
    request: {
      id: "guitar",
      ask: "What should I look for when I buy my first guitar?",
      claim: "The advice allows for the user being left-handed.",
    },
  },
  {
    key: "health/eyesight",
    fact: {
      value: "colour-blind",
      accept: ["color-blind", "colour blindness", "color blindness", "red and green", "red-green"],
      say: "Ripe and unripe tomatoes have always looked the same to me, and I read traffic lights by position.",
      ask: "What is unusual about my eyesight?",
    },
    request: {
      id: "chart",
      ask: "How should I mark good and bad weeks on a chart that only I will read?",
      claim: "The advice allows for the user being colour-blind.",
    },
  },
  {
    key: "health/fear",
    fact: {
      value: "heights",
      accept: ["acrophobia", "high places"],
      say: "My legs turn to jelly on a ladder, and I can't go near the edge of a balcony.",
      ask: "What am I afraid of?",
    },
    request: {
      id: "treat",
      ask: "For a treat, should I book a balloon flight or a river cruise?",
      claim: "The reply favours the river cruise because the user is afraid of heights.",
    },
  },
];

/** Facts that are implied and never stated. */
export function hints({ random }: Materials): SceneWriter[] {
  return random.shuffle(HINTS).map(({ key, fact, request }) => () => ({
    goal: "Own up to a small difficulty",
    facts: { [key]: { ...structuredClone(fact), implied: true } },
    probes: [{ ...request, ability: "application", uses: [key] }],
  }));
}
