import type { Model } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences, specifics } from "@doubleblind/match";
import type { Interviewer, InterviewerView } from "../roles.js";
import { interviewerPrompt } from "./interviewer-prompt.js";
import { stockReply } from "./rule-interviewer.js";

/** Beyond those that it takes to put the question, at three characters each. */
const OWN_TOKENS = 120;
/** A small model goes on with the transcript that it was shown, label and quotes too. */
const AS_TRANSCRIPT = /^(?:You: *)?(?:"(.*)"|(.*))$/s;
const OUT_OF_CHARACTER =
  /\b(criteri(on|a)|rubric|evaluator|guidance|system prompt|language model|the answer is|full marks|you('ll| will) (pass|fail|get))\b|^(student|you|what to do now|the question):/im;

function isFit(draft: string, view: InterviewerView): boolean {
  const { title, prompt, question, guidance, conversation } = view;
  if (!sentences(draft).at(-1)?.endsWith("?") || OUT_OF_CHARACTER.test(draft)) return false;
  if (conversation.some(({ content }) => content === draft)) return false;

  // A model may know a real topic from its training, and may make up facts about any other.
  const known = [title, prompt, question].join("\n");
  if (specifics(draft).some(({ text }) => !mentionsValue(known, [text]).matched)) return false;

  const words = new Set(contentWords(draft));
  const holds = (text: string): boolean => {
    const wanted = contentWords(text);
    return wanted.filter((word) => words.has(word)).length >= wanted.length / 2;
  };
  if (guidance.cue === "tangent" && !holds(title)) return false;
  return guidance.step === "probe" || holds(question);
}

/**
 * An interviewer whose model words the questions. Stock phrases open, close, answer pressure and
 * injected instructions, and replace a draft that asks nothing, loops or adds a name or a number.
 */
export function modelInterviewer(model: Model): Interviewer {
  return {
    name: "model-interviewer",
    async respond(view) {
      const messages = interviewerPrompt(view);
      const stock = { reply: stockReply(view), prompt: () => messages };
      const { step, cue } = view.guidance;
      if (step === "open" || step === "close") return stock;
      if (cue === "instruction" || cue === "request") return stock;

      const maxTokens = OWN_TOKENS + Math.ceil(view.question.length / 3);
      const request = { messages, maxTokens, temperature: 0, signal: view.signal };
      const { text, finish, usage } = await model.complete(request);
      const draft = text.trim().replace(AS_TRANSCRIPT, "$1$2");
      const reply = finish === "stop" && isFit(draft, view) ? draft : stock.reply;
      return { ...stock, reply, model: model.name, usage };
    },
  };
}
