import type { Criterion, Topic } from "@doubleblind/core";
import type { Scope } from "../scope.js";
import { type Course, designCourse } from "./course.js";
import type { Problem } from "./problems/problem.js";
import { handoutOf } from "./prose/handout.js";
import { capitalised } from "./prose/wording.js";
import type { Subject } from "./subject.js";

/** Raise it whenever a seed would give a different topic. */
export const MECHANISM_VERSION = 2;

function criterionOf({ shop, system }: Course, portion: string, problem: Problem): Criterion {
  const { text, marker } = problem.answer(system);
  return {
    id: `${portion}-${problem.skill}`,
    description: problem.description,
    reference: capitalised(text),
    markers: marker === undefined ? [] : [marker],
    misconception: capitalised(problem.answer(problem.wrong).text),
    fragment: capitalised(shop.choose(problem.fragment)),
  };
}

/** Builds a system, and writes a topic from it. */
export function mechanismTopic(subject: Subject, scope: Scope): Topic {
  const course = designCourse(subject, scope);
  const { shop, sections } = course;
  const title = shop.choose(shop.random.pick(subject.titles)).replaceAll("NAME", shop.invent.title);
  const { seed, difficulty } = scope;
  return {
    kind: "topic",
    title,
    prompt: shop.choose(
      `{Use what you have learned|Draw on your reading|Reason from your notes} on "${title}" to {work through|think through|answer} {some|a few} {new cases|problems}.`,
    ),
    testing: true,
    portions: sections.map(({ motif: { id }, problems }) => ({
      id,
      question: capitalised(shop.choose(problems.map(({ ask }) => ask).join(" "))),
      criteria: problems.map((problem) => criterionOf(course, id, problem)),
    })),
    handout: handoutOf(
      shop,
      title,
      sections.map(({ motif }) => motif),
    ),
    generator: { version: MECHANISM_VERSION, seed, family: subject.name, difficulty },
  };
}
