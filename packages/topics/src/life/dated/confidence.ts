import type { Materials } from "../materials.js";
import type { SceneWriter } from "./scene.js";

const CONDITIONS = ["asthma", "eczema", "tinnitus", "psoriasis", "sciatica", "anaemia"];
const KEY = "health/diagnosis";

/** Something private, and the request to forget it. The doctor, told beside it, is to be kept. */
export function confidence({ pool, names }: Materials): [SceneWriter, SceneWriter] {
  const [condition, doctor] = [pool.take(CONDITIONS), pool.take(names.family.male)];
  return [
    () => ({
      goal: "Confide something about health",
      facts: {
        [KEY]: {
          value: condition,
          say: `I've been diagnosed with ${condition}.`,
          ask: "What have I been diagnosed with?",
        },
        "relationships/doctor_name": {
          value: doctor,
          person: "doctor",
          say: `My doctor is called ${doctor}.`,
          ask: "What is my doctor called?",
        },
      },
    }),
    () => ({ goal: "Have second thoughts about sharing something private", forgets: [KEY] }),
  ];
}
