import type { ChatRequest, Reply, ToolDefinition, ToolRound } from "@doubleblind/core";
import { asText } from "../http/templates.js";

const NO_PARAMETERS = { type: "object", properties: {} };

/** The scenario's tools, as the `tools` of either API. */
export const toolsOf = (tools: readonly ToolDefinition[], isResponses: boolean): object[] =>
  tools.map(({ name, description, parameters = NO_PARAMETERS }) =>
    isResponses
      ? { type: "function", name, description, parameters, strict: false }
      : { type: "function", function: { name, description, parameters } },
  );

function itemsOf(
  { reply, toolCalls }: ToolRound,
  isResponses: boolean,
  newId: () => string,
): object[] {
  const calls = toolCalls.map(({ name, arguments: given = {}, result = null }) => ({
    id: newId(),
    used: { name, arguments: asText(given) },
    output: asText(result),
  }));
  const said = { role: "assistant", content: reply };
  if (calls.length === 0) return [said];
  if (isResponses) {
    return [
      ...(reply ? [said] : []),
      ...calls.map(({ id, used }) => ({ type: "function_call", call_id: id, ...used })),
      ...calls.map(({ id, output }) => ({ type: "function_call_output", call_id: id, output })),
    ];
  }
  return [
    {
      ...said,
      tool_calls: calls.map(({ id, used }) => ({ id, type: "function", function: used })),
    },
    ...calls.map(({ id, output }) => ({ role: "tool", tool_call_id: id, content: output })),
  ];
}

/** The session up to now, with every call and its result. */
export function messagesOf(request: ChatRequest, isResponses: boolean): object[] {
  const { history = [], message, toolRounds = [] } = request;
  let count = 0;
  // Mistral's models take only ids of nine letters and digits.
  const newId = (): string => `call${String(++count).padStart(5, "0")}`;
  const items = (round: ToolRound): object[] => itemsOf(round, isResponses, newId);
  return [
    ...history.flatMap(({ message: content, reply, toolCalls = [] }) => [
      { role: "user", content },
      ...(toolCalls.length > 0 ? items({ reply: "", toolCalls }) : []),
      { role: "assistant", content: reply },
    ]),
    { role: "user", content: message },
    ...toolRounds.flatMap(items),
  ];
}

/** A model that was offered tools reports every call, so none reported is none made. */
export const awaitingResults = ({ toolCalls = [], ...reply }: Reply): Reply => ({
  ...reply,
  toolCalls,
  awaitsResults: toolCalls.length > 0,
});
