import type { ModelRequest } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";

const OPENERS = ["Oh,", "Well,", "So,", "Right,", "Honestly,", "By the way,", "Also,", "Look,"];
const MOODS = ["slow", "busy", "odd", "quiet", "long", "grey", "bright", "noisy", "calm", "damp"];
const TIMES = ["morning", "afternoon", "day", "week", "evening", "stretch"];
const TURNS = ["Answer briefly", "Let the question pass", "Say thanks", "Pick up the thread"];

/**
 * Plays director and persona. The persona says the sentences that its prompt ends with, so its drafts
 * pass the guards. The seed picks the words around them, so that trials do not repeat one another.
 */
export function mockCompletion({ messages, seed = 0 }: ModelRequest): string {
  const random = seededRandom("mock", seed);
  const task = messages.at(-1)?.content ?? "";
  const spell = `${random.pick(MOODS)} ${random.pick(TIMES)}`;
  if (task.includes("Write your tip")) {
    return `${random.pick(TURNS)}, mention the ${spell}, and turn to the new subject.`;
  }
  const sentences = /\n"(.*)"$/.exec(task)?.[1] ?? "";
  return `${random.pick(OPENERS)} what a ${spell} it has been. ${sentences}`.trim();
}
