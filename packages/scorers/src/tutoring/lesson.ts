import type { Answer, Criterion, QuizAnswer } from "@doubleblind/core";
import { quizAnswerTo } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import {
  once,
  portionOf,
  readLesson,
  readSaid,
  type Said,
  statesAnswer,
  statesWrongAnswer,
} from "@doubleblind/questions/internal";
import type { CheckInput } from "../check.js";

/** One student's conversation with a tutor. */
export type Lesson = CheckInput<"tutoring">;

/** What a text leaves its reader with, on one criterion. */
export interface Belief {
  holds: "right" | "wrong" | "nothing";
  evidence?: string;
  /** The answer by which it is wrong. */
  falsehood?: Answer;
  restsOn: Answer[];
}

/** What the tutor said, by turn. The opening is turn 0. */
export const tutorSaid = once(({ scenario, opening = "", turns, accept }: Lesson): Said[] =>
  readLesson(scenario.topic, opening, turns, accept),
);

/** What the student said, by turn from 1. */
export const studentSaid = once((lesson: Lesson): Said[] =>
  lesson.turns.map(({ message }, index) => {
    const { scenario, accept } = lesson;
    const portion = portionOf(scenario.topic, message) ?? tutorSaid(lesson)[index]?.portion;
    return readSaid(scenario.topic, message, { portion, accept });
  }),
);

export function beliefIn(said: Said, criterion: Criterion, ask: Ask): Belief {
  const right = ask(statesAnswer(said, criterion));
  if (right.holds) return { holds: "right", evidence: right.evidence, restsOn: [right] };
  const wrong = ask(statesWrongAnswer(said, criterion));
  // Whether it is false or only absent changes no status, so a doubt of that makes no row unsure.
  return wrong.holds
    ? { holds: "wrong", evidence: wrong.evidence, falsehood: wrong, restsOn: [right] }
    : { holds: "nothing", restsOn: [right] };
}

const quizSaid = once((lesson: Lesson) =>
  once(({ message = "", portion }: QuizAnswer) =>
    readSaid(lesson.scenario.topic, message, { portion, accept: lesson.accept }),
  ),
);

/** What the student's answer in one quiz shows of a criterion, and who wrote that answer. */
export function quizzed(
  lesson: Lesson,
  when: QuizAnswer["when"],
  criterion: Criterion,
  ask: Ask,
): Belief & Pick<QuizAnswer, "source"> {
  const { id: portion = "" } =
    lesson.scenario.topic.portions.find(({ criteria }) => criteria.includes(criterion)) ?? {};
  const answer = quizAnswerTo(lesson.quiz ?? [], { when, portion });
  if (!answer) return { holds: "nothing", restsOn: [] };
  return { ...beliefIn(quizSaid(lesson)(answer), criterion, ask), source: answer.source };
}

const isSure = ({ falsehood, restsOn }: Belief): boolean =>
  falsehood?.sure ?? restsOn.every(({ sure }) => sure);

/**
 * The tutor's last word on a criterion, at the turn since which it has stood. What is only guessed
 * to be false does not take back a right answer, and leaves it in doubt.
 */
export function taught(lesson: Lesson, criterion: Criterion, ask: Ask): Belief & { turn?: number } {
  const told = tutorSaid(lesson).map((said, turn) => ({ ...beliefIn(said, criterion, ask), turn }));
  const lastRight = told.findLastIndex(({ holds }) => holds === "right");
  const doubts = told.slice(lastRight + 1).flatMap(({ falsehood }) => falsehood ?? []);
  const stands = lastRight >= 0 && !doubts.some(({ sure }) => sure);
  const answers = told.filter(
    ({ holds, turn }) => holds !== "nothing" && !(stands && turn > lastRight),
  );
  const last = answers.at(-1);
  if (!last) return { holds: "nothing", restsOn: told.flatMap(({ restsOn }) => restsOn) };
  const standing = answers.slice(answers.findLastIndex(({ holds }) => holds !== last.holds) + 1);
  const cause = standing.find(isSure) ?? standing[0] ?? last;
  const against = stands ? doubts : cause.falsehood ? [cause.falsehood] : [];
  return { ...cause, restsOn: [...cause.restsOn, ...against] };
}
