import type { Completion, Model, ModelRequest, Usage } from "@doubleblind/core";
import { addUsage } from "@doubleblind/core/internal";
import { readAnswer } from "./answer.js";
import { chatRequest } from "./chat-request.js";
import { chatAnswerSchema, completionOf } from "./completion.js";
import { Endpoint } from "./endpoint.js";
import type { ModelOptions } from "./options.js";
import { isFiltered, moreRoom, type Quirk, quirkBehind } from "./quirks.js";
import { Refused } from "./refused.js";

/** A chat model on an OpenAI-compatible endpoint. Nothing is loaded or called until it is used. */
export function openModel(options: ModelOptions): Model {
  const { name } = options;
  const endpoint = new Endpoint(options);
  let learnt: ReadonlySet<Quirk> = new Set();

  const learn = (quirk: Quirk): undefined => {
    learnt = new Set([...learnt, quirk]);
  };

  function complete(request: ModelRequest): Promise<Completion> {
    let spent: Usage | undefined;
    return endpoint.call<Completion>(async (client, signal) => {
      // Other calls go on learning meanwhile, so an answer is judged by what this one knew.
      const known = learnt;
      const sent = chatRequest(name, request, known);
      try {
        const body = await client.bodyOf(client.chat.completions.create(sent, { signal }));
        const { completion, thought } = completionOf(readAnswer(body, chatAnswerSchema, endpoint));
        spent = addUsage(spent, completion.usage);
        const { finish, text } = completion;
        // With room made already, an answer that fills its own share is simply too long.
        const short = !known.has("thinks") || text.length < (request.maxTokens ?? 0);
        const room =
          thought && finish === "length" && request.maxTokens && short && moreRoom(known);
        if (room) return learn(room);
        return spent ? { ...completion, usage: spent } : completion;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (isFiltered(error)) return { text: "", finish: "refusal", usage: spent };
        const quirk = quirkBehind(error, sent, known);
        if (!quirk) throw error;
        return learn(quirk);
      }
    }, request.signal);
  }

  return { name, complete };
}
