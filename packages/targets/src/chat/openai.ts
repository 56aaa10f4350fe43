import type { ChatRequest, Target } from "@doubleblind/core";
import { parseJson, reportedFailure } from "../answers.js";
import type { OpenAiFile } from "../file/schema.js";
import { valueAt } from "../http/paths.js";
import { chatValues, clockIn, fillHeaders, fillRecord, placeholdersIn } from "../http/templates.js";
import { below, webUrl } from "../web-url.js";
import { examinerPrompt } from "./examiner-prompt.js";
import { withGrade } from "./grade-line.js";
import { replyIn } from "./openai-answers.js";
import { awaitingResults, messagesOf, toolsOf } from "./openai-tools.js";
import { postJson } from "./post-json.js";
import { tutorPrompt } from "./tutor-prompt.js";

/** The one placeholder of a system prompt, which may hold braces of its own. */
const SENT_AT = /\{\{\s*sentAt\s*\}\}/g;

/** A system prompt on a model, or any app behind an OpenAI-compatible API. */
export function openAiTarget(
  file: OpenAiFile & { url: string },
  secrets: readonly string[],
): Target {
  const { model, apiKey } = file;
  const isResponses = file.adapter === "openai-responses";
  const route = isResponses ? "/responses" : "/chat/completions";
  const base = webUrl(file.url);
  const url = base.pathname.endsWith(route) ? base : below(base, route);
  // A server that is told who is speaking may remember them.
  const isStateless =
    placeholdersIn([file.headers, file.body]).length === 0 && !file.memory && !file.search;

  function conversationOf(request: ChatRequest): object {
    const { assessment } = request;
    const briefing = assessment && (assessment.lesson ? tutorPrompt : examinerPrompt)(assessment);
    const own = file.system?.replace(SENT_AT, request.sentAt ?? new Date().toISOString());
    const system = [own, briefing].filter(Boolean).join("\n\n") || undefined;
    const messages = messagesOf(request, isResponses);
    if (isResponses) return { instructions: system, input: messages, store: false };
    return { messages: system ? [{ role: "system", content: system }, ...messages] : messages };
  }

  return {
    async send(request) {
      const values = chatValues(request, !isStateless);
      const body = {
        model,
        ...conversationOf(request),
        ...fillRecord(file.body, values),
        ...(request.tools && { tools: toolsOf(request.tools, isResponses) }),
        stream: false,
      };
      const headers = {
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        ...fillHeaders(file.headers, values),
      };
      const response = await postJson(url, body, { headers, signal: request.signal, secrets });
      const json = parseJson(await response.text(), secrets);
      const error = valueAt(json, "error") ?? valueAt(json, "choices[0].error");
      if (error) throw reportedFailure(valueAt(error, "message") ?? error, secrets);

      const reply = { ...replyIn(json, isResponses, secrets), model };
      if (request.tools) return awaitingResults(reply);
      const { assessment } = request;
      return assessment && !assessment.lesson ? withGrade(reply, assessment.scale) : reply;
    },
    capabilities: async () => ({
      idempotent: file.idempotent ?? isStateless,
      ...clockIn(file.system, file.headers, file.body),
    }),
  };
}
