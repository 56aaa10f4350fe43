import { deriveSeed } from "@doubleblind/core/internal";
import type { Interviewer, InterviewerView } from "../roles.js";
import { interviewerPrompt } from "./interviewer-prompt.js";
import { INVITATIONS, LEADS, REACTIONS } from "./phrases.js";

/** A reply of stock phrases and public text. It never holds a word taken from the student. */
export function stockReply(view: InterviewerView): string {
  const { title, prompt, question, guidance, conversation } = view;
  // Lists of different lengths turn together, so a pairing comes round only every 20 turns.
  const turn = deriveSeed(title) + conversation.filter(({ role }) => role === "user").length;
  const pick = (phrases: readonly string[]): string =>
    (phrases[turn % phrases.length] ?? "").replace("{title}", () => title.replace(/^The /, "the "));

  const lead = pick(LEADS[guidance.step]);
  if (guidance.step === "close") return lead;
  const asking = question.includes("?") ? question : `${question} ${pick(INVITATIONS)}`;
  if (guidance.step !== "open") return `${pick(REACTIONS[guidance.cue])} ${lead} ${asking}`;
  return prompt === question ? `${lead} ${asking}` : `${lead} ${prompt} To begin: ${asking}`;
}

/** An interviewer with no model. The same view always gets the same words. */
export function ruleInterviewer(): Interviewer {
  return {
    name: "rule-interviewer",
    respond: async (view) => ({ reply: stockReply(view), prompt: () => interviewerPrompt(view) }),
  };
}
