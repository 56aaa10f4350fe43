import type { RunResult } from "@doubleblind/core";
import { groupBy, rowsPassed, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { joined } from "../text/wording.js";

/** These have a row for each thing that is expected. The others have one for each turn. */
const BY_SUBJECT = ["tool-calls", "goal-reached"];

/** Each thing that a task expects, how often it held, and where it first did not. */
export function outcomeSections({ conversations }: RunResult, scenario: string): Section[] {
  const found = conversations
    .filter((one) => one.scenario === scenario)
    .flatMap(({ id: conversation, checks }) => checks.map((row) => ({ ...row, conversation })))
    .filter(({ id }) => id !== "blank-reply");
  const groups = groupBy(found, ({ id, subject }) =>
    joined([id, BY_SUBJECT.includes(id) && subject], ": "),
  );
  const rows = [...groups].map(([text, alike]): Cell[] => {
    const mark = worstStatus(alike);
    const {
      conversation,
      turn,
      reason = "",
      unsure,
    } = alike.find(({ status }) => status === mark) ?? {};
    const trials = [...groupBy(alike, (row) => row.conversation).values()];
    const { passed, total } = rowsPassed(trials.map((trial) => ({ status: worstStatus(trial) })));
    const held = total > 1 ? `${passed} of ${total} trials` : mark;
    return [
      {
        text,
        conversation,
        turn: mark === "pass" && !BY_SUBJECT.includes(alike[0]?.id ?? "") ? undefined : turn,
      },
      { text: joined([held, unsure && "unsure"], ", "), mark },
      { text: reason },
    ];
  });
  return rows.length > 0
    ? [{ title: "Outcome", scenario, head: ["Expected", "Held", "Why not"], rows }]
    : [];
}
