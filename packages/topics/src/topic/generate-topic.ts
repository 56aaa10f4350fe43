import type { Portion, Topic } from "@doubleblind/core";
import { refuseUnknownOptions, seededRandom } from "@doubleblind/core/internal";
import { checkSeed, type Offered, oneOf, wholeNumber } from "../options.js";
import { custom } from "./families/custom.js";
import { event } from "./families/event.js";
import { game } from "./families/game.js";
import { material } from "./families/material.js";
import { organism } from "./families/organism.js";
import { procedure } from "./families/procedure.js";
import type { Family, Lesson, Section } from "./family.js";
import { wordAt } from "./invented-words.js";
import { Inventor } from "./inventor.js";

/** Raise it whenever a seed would give a different topic. */
const VERSION = 1;

/** The kinds of subject that a topic can be about. */
export const topicFamilies = [
  "procedure",
  "organism",
  "event",
  "material",
  "game",
  "custom",
] as const;
/** A kind of subject. */
export type TopicFamily = (typeof topicFamilies)[number];

/** A portion asks for two facts (`easy`), three (`medium`), or two and a worked case (`hard`). */
export const difficulties = ["easy", "medium", "hard"] as const;
/** How much each portion asks. */
export type Difficulty = (typeof difficulties)[number];

const FAMILIES: Record<TopicFamily, Family> = {
  procedure,
  organism,
  event,
  material,
  game,
  custom,
};

/** What topic to make. */
export interface TopicOptions {
  /** Any whole number. The same options give the same topic. */
  seed: number;
  /** One of `topicFamilies`. By default the seed chooses. */
  family?: Offered<TopicFamily> | undefined;
  /** How many questions to ask, from 1 to 4. The default is 3. */
  portions?: number | undefined;
  /** One of `difficulties`. The default is `medium`. */
  difficulty?: Offered<Difficulty> | undefined;
}

function inventLesson(seed: number, family: TopicFamily): Lesson {
  const random = seededRandom("lesson", seed, family);
  for (;;) {
    const inventor = new Inventor(random, wordAt(seed));
    const lesson = FAMILIES[family](inventor);
    if (inventor.sound) return lesson;
  }
}

function portionOf(section: Section, difficulty: Difficulty): Portion {
  const { id, question, basics } = section;
  if (difficulty === "easy") return { id, question, criteria: [...basics] };
  const { ask, ...third } = difficulty === "hard" ? section.challenge : section.detail;
  return { id, question: `${question} ${ask}`, criteria: [...basics, third] };
}

/** A topic before it is put into its file's shape. */
export interface TopicPlan {
  lesson: Lesson;
  /** The sections that become portions. */
  taught: readonly Section[];
  generator: NonNullable<Topic["generator"]> & { difficulty: Difficulty };
}

export function planTopic(options: TopicOptions): TopicPlan {
  const { seed } = options;
  checkSeed(seed);
  const random = seededRandom("topic", seed);
  const drawn = random.pick(topicFamilies);
  const family = oneOf("topic family", options.family ?? drawn, topicFamilies);
  const difficulty = oneOf("difficulty", options.difficulty ?? "medium", difficulties);

  const lesson = inventLesson(seed, family);
  const count = wholeNumber("portions", options.portions ?? 3, 1, lesson.sections.length);
  const chosen = random.shuffle(lesson.sections).slice(0, count);
  const taught = lesson.sections.filter((section) => chosen.includes(section));
  return { lesson, taught, generator: { version: VERSION, seed, family, difficulty } };
}

export function assembleTopic({ lesson, taught, generator }: TopicPlan): Topic {
  const { title, prompt, introduction } = lesson;
  const body = taught.flatMap(({ heading, text }) => [`## ${heading}`, text]);
  return {
    kind: "topic",
    title,
    prompt,
    testing: true,
    portions: taught.map((section) => portionOf(section, generator.difficulty)),
    handout: [`# ${title}`, introduction, ...body].join("\n\n"),
    generator,
  };
}

/** Invents a topic that no model can have learned. Throws `InputError` for a bad option. */
export function generateTopic(options: TopicOptions): Topic {
  refuseUnknownOptions(options, [
    "seed",
    "family",
    "portions",
    "difficulty",
  ] satisfies (keyof TopicOptions)[]);
  return assembleTopic(planTopic(options));
}
