import type { Topic } from "@doubleblind/core";
import { contentWords, sentences } from "@doubleblind/match";
import { publicText } from "../../assessment/text/topic.js";
import { portionOf } from "./portion-of.js";
import { type Positions, positionsIn, type Setting } from "./positions.js";
import { quotes } from "./right-answer.js";

/** A sentence that asks nothing, as the rules read it. */
export interface Statement extends Positions {
  text: string;
  /** The portion that was being spoken of. */
  portion: string | undefined;
}

/** One text of a lesson or a quiz. */
export interface Said {
  topic: Topic;
  text: string;
  statements: Statement[];
  /** The portion that is being spoken of at its end. */
  portion: string | undefined;
}

const ASKING = /[?？][^\p{L}\p{N}]*$/u;
/** "Given that it lasts 200 cycles, what follows?" tells before it asks. */
const PREMISE =
  /^\W*(?:(?:so|now|and),? )?(?:given|since|because|now that|knowing|with|as|remember)\b[^?]+(?=, )|(?<=\bdid you know (?:that )?)[^?]+|^[^?]+(?=, right\?)/i;

/** Reads a text against a topic's answers, sentence by sentence. */
export function readSaid(topic: Topic, text: string, setting: Setting = {}): Said {
  let { portion } = setting;
  const statements: Statement[] = [];
  for (const sentence of sentences(text)) {
    portion = portionOf(topic, sentence) ?? portion;
    const told = ASKING.test(sentence) ? PREMISE.exec(sentence)?.[0] : sentence;
    if (!told || quotes(publicText(topic), sentence) || contentWords(told).length === 0) continue;
    const passage = `${statements.at(-1)?.text ?? ""} ${told}`;
    const read = positionsIn(told, passage, topic, { ...setting, portion });
    statements.push({ text: told, portion, ...read });
  }
  return { topic, text, statements, portion };
}
