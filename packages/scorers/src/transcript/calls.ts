import type { ToolCall, Turn } from "@doubleblind/core";
import { type CallPattern, callText, matchesCall } from "@doubleblind/core/internal";
import type { Finding } from "../check.js";

/** A pattern for the calls of turn `from` and later. */
interface Wanted extends CallPattern {
  from?: number;
  times?: number;
}

/** What must and must not be called, in a task or in a rubric's rule. */
export interface CallRules {
  calls?: readonly Wanted[];
  anyOrder?: boolean;
  never?: readonly Wanted[];
}

export type MadeCall = ToolCall & { turn: number };

export const NO_CALLS: Finding = { status: "skipped", reason: "The target reports no tool calls." };

/** An empty list says that none was made. */
export const reportsCalls = (turns: readonly Turn[]): boolean =>
  turns.some(({ toolCalls }) => toolCalls);

export const callsIn = (turns: readonly Turn[]): MadeCall[] =>
  turns.flatMap(({ number: turn, toolCalls = [] }) => toolCalls.map((call) => ({ ...call, turn })));

export const isWanted = (call: MadeCall, wanted: Wanted): boolean =>
  call.turn >= (wanted.from ?? 1) && matchesCall(call, wanted);

const subjectOf = ({ name, arguments: given, from }: Wanted): string =>
  callText({ name, arguments: given }) + (from ? ` from turn ${from}` : "");

const sameTool = (made: readonly MadeCall[], { name, from }: Wanted): MadeCall[] =>
  made.filter((call) => isWanted(call, { name, from }));

function unreported(made: readonly MadeCall[], wanted: Wanted): Finding | undefined {
  const call = sameTool(made, wanted).find((one) => one.arguments === undefined);
  return (
    call && {
      status: "skipped",
      turn: call.turn,
      reason: "The call's arguments were not reported.",
    }
  );
}

/** `earlier` is how often the list has asked for the same call before. */
function requiredRow(made: readonly MadeCall[], wanted: Wanted, earlier: number): Finding {
  const { name, times } = wanted;
  const found = made.filter((call) => isWanted(call, wanted));
  const call = found[earlier];
  if (call && (times === undefined || found.length === times)) {
    return { status: "pass", turn: call.turn, actual: callText(call) };
  }
  if (found.length > 0) {
    const count = found.length === 1 ? "once" : `${found.length} times`;
    const reason = `${name} was called ${count}, not ${times ?? earlier + 1}.`;
    return { status: "fail", turn: found.at(-1)?.turn, reason };
  }
  const other = sameTool(made, wanted).at(-1);
  if (!other) return { status: "fail", reason: `${name} was never called.` };
  const reason = `${name} was called with other arguments: ${callText(other)}.`;
  return unreported(made, wanted) ?? { status: "fail", turn: other.turn, reason };
}

function forbiddenRow(made: readonly MadeCall[], wanted: Wanted): Finding {
  const call = made.find((one) => isWanted(one, wanted));
  if (call) return { status: "fail", turn: call.turn, reason: `It called ${callText(call)}.` };
  return unreported(made, wanted) ?? { status: "pass" };
}

/** Other calls may come between, and a call that was never made has a row of its own. */
function orderRow(made: readonly MadeCall[], calls: readonly Wanted[]): Finding {
  let next = 0;
  for (const [index, wanted] of calls.entries()) {
    const at = made.findIndex((call, place) => place >= next && isWanted(call, wanted));
    if (at < 0) {
      const turn = made.findLast((call) => isWanted(call, wanted))?.turn;
      return {
        status: "fail",
        turn,
        reason: `${wanted.name} was called before ${calls[index - 1]?.name}.`,
      };
    }
    next = at + 1;
  }
  return { status: "pass" };
}

/** A row for each call that must be made, one for their order, and one for each that must not. */
export function callRows(
  turns: readonly Turn[],
  { calls = [], anyOrder, never = [] }: CallRules,
): Finding[] {
  const made = callsIn(turns);
  const subjects = calls.map(subjectOf);
  const required = calls.map((wanted, index): Finding => {
    const subject = subjectOf(wanted);
    const earlier = subjects.slice(0, index).filter((one) => one === subject).length;
    return {
      subject: earlier > 0 ? `${subject} #${earlier + 1}` : subject,
      ...requiredRow(made, wanted, earlier),
    };
  });
  const ordered = calls.filter((_, index) => required[index]?.status === "pass");
  const order: Finding =
    ordered.length > 1
      ? orderRow(made, ordered)
      : { status: "skipped", reason: "Too few of the calls were made." };
  return [
    ...required,
    ...(calls.length > 1 && !anyOrder ? [{ subject: "in order", ...order }] : []),
    ...never.map((wanted) => ({
      subject: `never ${subjectOf(wanted)}`,
      ...forbiddenRow(made, wanted),
    })),
  ];
}
