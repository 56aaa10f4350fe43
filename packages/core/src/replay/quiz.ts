import type { ConversationEvent } from "../events/codec.js";
import type { QuizAnswer } from "./conversation.js";
import type { ConversationState } from "./conversation-state.js";
import { addSpend } from "./spend.js";

type QuizEvent = Extract<ConversationEvent, { type: "quiz.answered" | "quiz.rejected" }>;

/** The answer to a question of the quiz, if one has been begun. */
export const quizAnswerTo = (
  quiz: readonly QuizAnswer[],
  { when, portion }: Pick<QuizAnswer, "when" | "portion">,
): QuizAnswer | undefined => quiz.find((one) => one.when === when && one.portion === portion);

/** Folds in one draft of an answer to the quiz. */
export function noteQuiz(state: ConversationState, { type, data }: QuizEvent): void {
  const { when, portion, text, prompt, call, judged } = data;
  const begun = quizAnswerTo(state.quiz, data);
  const answer = begun ?? { when, portion, rejected: [], shown: [] };
  if (!begun) state.quiz.push(answer);

  if (type === "quiz.answered") Object.assign(answer, { message: text, source: data.source });
  else answer.rejected.push({ role: "student", text, objections: data.objections });
  if (prompt) answer.shown.push({ role: "student", prompt: state.texts.unpack(prompt, []) });
  if (call) addSpend(state.spend, { role: "student", calls: 1, ...call });
  if (judged) addSpend(state.spend, { role: "judge", ...judged });
}
