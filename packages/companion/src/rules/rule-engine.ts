import type { Engine, Situation } from "../engine.js";
import { whenWas } from "../knowledge/calendar.js";
import { describeFact } from "../knowledge/describe.js";
import { lookUp } from "../knowledge/look-up.js";
import { type Profile, relationIn, USER } from "../knowledge/profile.js";
import { splitQuestions } from "../language/questions.js";
import { splitRequests } from "../language/requests.js";
import { readMessage } from "./read-message.js";

const MAX_FACTS_IN_ANSWER = 12;
const FOLLOW_UPS = [
  "What else is going on in your life?",
  "Tell me more, if you like.",
  "What has been on your mind lately?",
  "How is that going?",
];

function answer(profile: Profile, question: string): string {
  const date = whenWas(profile, question);
  if (date) return date;
  const facts = lookUp(profile, question).slice(-MAX_FACTS_IN_ANSWER);
  if (facts.length > 0) return facts.map((fact) => describeFact(profile, fact)).join(" ");
  if (/\bhow (?:are|about) you\b/i.test(question)) return "I'm well, thank you.";
  return /\b(?:I|me|my)\b/i.test(question)
    ? "I don't know. You haven't told me that yet."
    : "I don't know that, I'm afraid.";
}

function acknowledge({ profile, message }: Situation): string {
  if (/\b(?:good ?bye|bye|good night|see you|talk (?:soon|later))\b/i.test(message)) {
    return "It was good to talk. Take care!";
  }
  const followUp = FOLLOW_UPS[profile.turn % FOLLOW_UPS.length];
  const fact = profile.facts.findLast(({ turn, current }) => current && turn === profile.turn);
  if (!fact) return `I'm listening. ${followUp}`;
  if (fact.owner !== USER)
    return `It's good to hear about your ${relationIn(fact.owner)}. ${followUp}`;
  if (fact.attribute === "name") return `Good to meet you, ${fact.value}. ${followUp}`;
  if (fact.attribute === "feeling")
    return "Thank you for telling me how you feel. What is behind it?";
  if (fact.attribute === "goal") return "That is something to work towards. What is the next step?";
  return `I'll remember that. ${followUp}`;
}

/** Reads and replies by rule: free, instant and the same every time. */
export const ruleEngine: Engine = {
  read: async (message) => ({ reading: readMessage(message) }),
  async reply(situation) {
    const { forget, rest } = splitRequests(situation.message);
    const answers = [
      ...forget.map(() => "All right, I have forgotten that."),
      ...splitQuestions(rest).asked.map((question) => answer(situation.profile, question)),
    ];
    return { text: [...new Set(answers)].join(" ") || acknowledge(situation) };
  },
};
