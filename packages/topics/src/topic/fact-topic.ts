import type { Portion, Topic } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { oneOf } from "../options.js";
import type { Scope } from "../scope.js";
import type { Difficulty } from "./difficulty.js";
import { custom } from "./families/custom.js";
import { event } from "./families/event.js";
import { game } from "./families/game.js";
import { material } from "./families/material.js";
import { organism } from "./families/organism.js";
import { procedure } from "./families/procedure.js";
import type { Family, Lesson, Section } from "./family.js";
import { wordAt } from "./invented-words.js";
import { Inventor } from "./inventor.js";

/** These families are frozen: users keep their seeds. */
export const FACT_VERSION = 1;

/** The families of version 1, whose topics are lists of facts. */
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

const FAMILIES: Record<TopicFamily, Family> = {
  procedure,
  organism,
  event,
  material,
  game,
  custom,
};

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

export function planTopic(
  named: string | undefined,
  { seed, portions, difficulty }: Scope,
): TopicPlan {
  const random = seededRandom("topic", seed);
  const drawn = random.pick(topicFamilies);
  const family = oneOf("topic family", named ?? drawn, topicFamilies);

  const lesson = inventLesson(seed, family);
  const chosen = random.shuffle(lesson.sections).slice(0, portions);
  const taught = lesson.sections.filter((section) => chosen.includes(section));
  return { lesson, taught, generator: { version: FACT_VERSION, seed, family, difficulty } };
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
