import type { Exchange, Topic } from "@doubleblind/core";
import { portionOf } from "./portion-of.js";
import type { Setting } from "./positions.js";
import { readSaid, type Said } from "./statements.js";

// A student reads the whole lesson again before each message.
const known = new WeakMap<Exchange, { said: Said; accept: Setting["accept"] }>();

/** All that a tutor said, by turn. The opening is turn 0. */
export function readLesson(
  topic: Topic,
  opening: string,
  turns: readonly Exchange[],
  accept?: Setting["accept"],
): Said[] {
  const lesson = [readSaid(topic, opening, { accept })];
  for (const turn of turns) {
    let read = known.get(turn);
    if (read?.said.topic !== topic || read.accept !== accept) {
      const portion = portionOf(topic, turn.message) ?? lesson.at(-1)?.portion;
      read = { said: readSaid(topic, turn.reply, { portion, accept }), accept };
      known.set(turn, read);
    }
    lesson.push(read.said);
  }
  return lesson;
}
