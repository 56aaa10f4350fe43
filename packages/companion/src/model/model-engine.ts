import type { ChatMessage, Model } from "@doubleblind/core";
import { completeJson } from "@doubleblind/core/internal";
import { z } from "zod";
import type { Engine, Situation } from "../engine.js";
import { attributeOf } from "../knowledge/attributes.js";
import { whenWas } from "../knowledge/calendar.js";
import { describeFact } from "../knowledge/describe.js";
import { lookUp } from "../knowledge/look-up.js";
import type { Statement } from "../knowledge/statement.js";
import { splitQuestions } from "../language/questions.js";
import { relationOf } from "../language/relations.js";
import { contains, words } from "../language/words.js";
import { readingPrompt, replyInstructions } from "./prompts.js";

/** Keeps the prompt short however much is known. */
const MAX_NOTES = 20;
const MODES = { now: "state", past: "past", correction: "correct" } as const;

const foundSchema = z.object({
  about: z.string(),
  attribute: z.string(),
  value: z.string(),
  status: z.enum(["now", "past", "correction"]),
});
const answerSchema = z.object({ facts: z.array(foundSchema) });
type Found = z.infer<typeof foundSchema>;

function statementOf(found: Found, all: Found[]): Statement {
  const attribute = attributeOf(found.attribute);
  const statement = { mode: MODES[found.status], attribute, value: found.value.trim() };
  const who = found.about.trim().replace(/^my /i, "");
  if (/^(?:me|I|myself|user|writer|)$/i.test(who)) return { ...statement, about: {} };
  if (/^(?:he|she|they)$/i.test(who))
    return { ...statement, about: { pronoun: who.toLowerCase() } };
  const relation = words(who).map(relationOf).findLast(Boolean);
  if (!relation) return { ...statement, about: { name: who } };
  const named = all
    .slice(0, all.indexOf(found) + 1)
    .findLast((other) => other.about === found.about && attributeOf(other.attribute) === "name");
  return { ...statement, about: { relation, name: named?.value } };
}

/** What answers the message's questions, or else what was mentioned most lately. */
function notesFor({ message, profile }: Situation): string[] {
  const { asked } = splitQuestions(message);
  const dates = asked.flatMap((question) => whenWas(profile, question) ?? []);
  if (dates.length > 0) return dates;
  const answers = asked.flatMap((question) => lookUp(profile, question));
  const latest = profile.facts.filter((fact) => fact.current).sort((a, b) => b.turn - a.turn);
  const facts = answers.length > 0 ? answers : latest;
  return facts.slice(0, MAX_NOTES).map((fact) => describeFact(profile, fact));
}

/** Reads and replies with a model: two calls for a statement, one for a question. */
export function modelEngine(model: Model): Engine {
  return {
    async read(message, signal) {
      const affirmed = splitQuestions(message).told.join(" ");
      if (affirmed === "") return { reading: { statements: [], affirmed } };
      const request = { messages: readingPrompt(affirmed), maxTokens: 400, temperature: 0, signal };
      const answer = await completeJson(model, request, answerSchema);
      // A value that the user never wrote is the model's invention.
      const found = (answer.ok ? answer.value.facts : []).filter(
        (fact) => attributeOf(fact.attribute) !== "" && contains(affirmed, fact.value),
      );
      const statements = found.map((fact) => statementOf(fact, found));
      return { reading: { statements, affirmed }, usage: answer.usage };
    },
    async reply(situation, signal) {
      const messages: ChatMessage[] = [
        { role: "system", content: replyInstructions(notesFor(situation)) },
        ...situation.recent.flatMap(({ message, reply }): ChatMessage[] => [
          { role: "user", content: message },
          { role: "assistant", content: reply },
        ]),
        { role: "user", content: situation.message },
      ];
      const completion = await model.complete({ messages, maxTokens: 100, temperature: 0, signal });
      return { text: completion.text.trim(), usage: completion.usage };
    },
  };
}
