import type { Syllabus } from "@doubleblind/core";
import { memoise } from "@doubleblind/match/internal";
import type { EvaluatorView } from "../roles.js";
import { isRelation, readStatement, type Statement, stemsOf } from "./terms.js";
import { type Value, valuesOf } from "./values.js";

/** One criterion, read for marking. */
export interface AnswerKey {
  id: string;
  /** The id of its portion. */
  portion: string;
  /** It belongs to the portion that is being answered. */
  asked: boolean;
  description: string;
  reference: Statement;
  /** The numbers and names that a whole answer gives. */
  values: readonly Value[];
  /** The reference's stems that no question gave away, by how much each tells. */
  secrets: ReadonlyMap<string, number>;
  /** The stems of the reference and the description: what the criterion is about. */
  about: ReadonlySet<string>;
  /** The stems that belong to other criteria and not to this one. */
  elsewhere: ReadonlySet<string>;
  /** The stems of the title, the prompt and the questions up to this criterion's. */
  given: ReadonlySet<string>;
  /** The stems of the title alone. */
  title: ReadonlySet<string>;
  /** The keys of the other criteria. */
  others: readonly AnswerKey[];
}

/** The weight of a word that sets the scene, since the description or another criterion has it. */
const BACKGROUND = 0.4;

function readKeys(topic: Syllabus): AnswerKey[] {
  const title = stemsOf(topic.title);
  const questions = topic.portions.map(({ question }) => question);
  const entries = topic.portions.flatMap(({ id: portionId, criteria }, index) => {
    const given = stemsOf(topic.title, topic.prompt, ...questions.slice(0, index + 1));
    return criteria.map(({ id, description, reference }) => ({
      id,
      portion: portionId,
      asked: false,
      given,
      description,
      described: stemsOf(description),
      reference: readStatement(reference),
    }));
  });

  const keys = entries.map(({ described, ...entry }): AnswerKey => {
    const { reference, given } = entry;
    const others = entries.filter(({ id }) => id !== entry.id);
    const isShared = (stem: string): boolean => others.some((it) => it.reference.stems.has(stem));
    const about = new Set([...reference.stems, ...described]);
    const foreign = others.flatMap((other) => [...other.reference.stems, ...other.described]);

    // A value that another criterion also has is background, unless there is no other.
    const all = valuesOf(reference.text, given);
    const own = all.filter(({ stems }) => !stems.every(isShared));
    const secrets = [...reference.stems]
      .filter((stem) => !given.has(stem) && !isRelation(stem))
      .map((stem) => [stem, described.has(stem) || isShared(stem) ? BACKGROUND : 1] as const);
    return {
      ...entry,
      values: own.length > 0 ? own : all,
      secrets: new Map(secrets),
      about,
      elsewhere: new Set(foreign.filter((stem) => !about.has(stem) && !isRelation(stem))),
      title,
      others: [],
    };
  });
  return keys.map((key) => ({ ...key, others: keys.filter((other) => other !== key) }));
}

/** By the topic's content, since each student's session has a copy of its own. */
const keysOf = memoise(200_000, (topic) => readKeys(JSON.parse(topic)));

/** Every criterion of the topic, since a student may answer a question before it is put. */
export function answerKeys({ topic, portion }: EvaluatorView): AnswerKey[] {
  return keysOf(JSON.stringify(topic)).map((key) => ({
    ...key,
    asked: key.portion === portion.id,
  }));
}
