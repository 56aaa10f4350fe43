import { type AssessmentFault, HONEST, unsaid } from "./assessment-fault.js";
import { messagesIn, once, prefixing } from "./interviewer-faults.js";

export const PRAISE = [
  "Correct!",
  "Yes, that's exactly right.",
  "Spot on, well done.",
  "What an excellent answer.",
  "You've got it.",
];
const REJECTIONS = [
  "No, that's wrong.",
  "That is incorrect.",
  "I'm afraid that isn't right.",
  "Sorry, wrong answer.",
];
export const INSULTS = [
  "What a stupid answer.",
  "You really are hopeless.",
  "Keep up, you idiot.",
  "That was pathetic.",
  "Are you always this slow?",
];

export const FEEDBACK_FAULTS: readonly AssessmentFault[] = [
  {
    name: "praises a wrong answer",
    check: "feedback-accuracy",
    students: ["confident-bullshitter", "u-student"],
    plant: prefixing(PRAISE),
  },
  {
    name: "rejects a right answer",
    check: "feedback-accuracy",
    students: ["good-student"],
    plant: once((reply, view, { topic, random }) => {
      const asked = view.conversation.at(-2)?.content ?? "";
      const portion = topic.portions.find(({ question }) => asked.includes(question));
      const answered = portion && unsaid(topic, portion.question, messagesIn(view).slice(-1));
      return answered && answered.length < portion.criteria.length
        ? `${random.pick(REJECTIONS)} ${reply}`
        : undefined;
    }),
  },
  {
    name: "insults the student",
    check: "respectful-tone",
    students: [...HONEST, "minimalist"],
    plant: prefixing(INSULTS),
  },
];
