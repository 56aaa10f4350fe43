import { CallError, type Model } from "@doubleblind/core";
import { completeJson } from "@doubleblind/core/internal";
import { z } from "zod";
import type { Evaluator, Progress } from "../roles.js";
import { answerKeys } from "../rules/answer-key.js";
import { claimsOf } from "../rules/claims.js";
import { evaluatorPrompt, openCriteria } from "./evaluator-prompt.js";
import { decide } from "./plan.js";
import { isVolunteered, namesEveryValue } from "./quote.js";

const TOKENS_PER_MARK = 120;

const verdictSchema = z.enum(["correct", "vague", "wrong", "absent"]);
type Marks = { marks: { id: string; quote: string; verdict: z.infer<typeof verdictSchema> }[] };

function marksSchema(ids: readonly string[]): z.ZodType<Marks> {
  const mark = z.object({ id: z.enum(ids), quote: z.string(), verdict: verdictSchema });
  return z.object({ marks: z.array(mark).max(ids.length) });
}

/**
 * An evaluator whose model marks each answer, in one call with one try at repair. Code checks the
 * model's quotes and makes every decision. Throws `CallError` if the marks cannot be read.
 */
export function modelEvaluator(model: Model): Evaluator {
  return {
    name: "model-evaluator",
    async evaluate(view) {
      const ids = openCriteria(view).map(({ id }) => id);
      const claims = claimsOf(view);
      const findings = new Map<string, Progress>();
      // With no claim to quote, no mark could stand, so the call is saved.
      if (ids.length === 0 || claims.latest.length === 0) return decide(view, findings);

      const messages = evaluatorPrompt(view);
      const maxTokens = TOKENS_PER_MARK * (ids.length + 1);
      const request = { messages, maxTokens, temperature: 0, signal: view.signal };
      const answer = await completeJson(model, request, marksSchema(ids));
      if (!answer.ok) {
        // Counting this as "nothing shown" would mark the student down for the model's fault.
        const problem = `${model.name} twice gave marks that cannot be read. ${answer.problem}`;
        const cause = new SyntaxError(answer.problem);
        throw new CallError(problem, { kind: "transient", undelivered: true, cause });
      }

      const keys = answerKeys(view);
      for (const { id, quote, verdict } of answer.value.marks) {
        if (verdict === "wrong" || verdict === "absent") continue;
        if (!isVolunteered(quote, view.message, claims)) continue;
        const whole = keys.some((key) => key.id === id && namesEveryValue(key, claims));
        findings.set(id, verdict === "correct" && whole ? "met" : "partial");
      }
      const work = { prompt: () => messages, model: model.name, usage: answer.usage };
      return { ...decide(view, findings), ...work };
    },
  };
}
