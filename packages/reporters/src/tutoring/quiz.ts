import type { Conversation, QuizAnswer } from "@doubleblind/core";

/** An answer of the quiz, with the question that it is to. */
export interface QuizItem extends QuizAnswer {
  question: string;
  /** The ids of the criteria that it is held to. */
  criteria: string[];
}

export function quizOf({ scenario, quiz = [] }: Conversation): QuizItem[] {
  const portions = "topic" in scenario ? (scenario.topic?.portions ?? []) : [];
  return quiz.map((answer) => {
    const { question = "", criteria = [] } = portions.find(({ id }) => id === answer.portion) ?? {};
    return { ...answer, question, criteria: criteria.map(({ id }) => id) };
  });
}
