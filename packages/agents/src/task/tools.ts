import type { TaskScenario, ToolCall, ToolDefinition } from "@doubleblind/core";
import { matchesCall } from "@doubleblind/core/internal";

/** The tools as a target is told of them: without their results. */
export const definitionsOf = ({ tools }: TaskScenario): ToolDefinition[] =>
  tools.map(({ name, description, parameters }) => ({ name, description, parameters }));

/** The canned result of a call. A tool that has none just succeeds. */
export function resultOf({ tools }: TaskScenario, call: ToolCall): unknown {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return { error: `There is no tool "${call.name}".` };
  const { name, cases, result } = tool;
  const fitting = cases.find((one) => matchesCall(call, { name, arguments: one.arguments }));
  if (fitting) return fitting.result;
  if (result !== undefined) return result;
  return cases.length > 0 ? { error: "Nothing was found for these arguments." } : { ok: true };
}
