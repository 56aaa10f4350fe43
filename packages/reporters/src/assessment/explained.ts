import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { groupBy, worstStatus } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { PLAIN_WORDS } from "./plain-words.js";

/** Each check's question, and how it came out. What passed for every student is folded away. */
export function explainedSection(
  ofRun: readonly CheckResult[],
  conversations: readonly ConversationResult[],
  scenario: string,
): Section {
  const [whole, each] = [ofRun, conversations.flatMap(({ checks }) => checks)].map((rows) =>
    groupBy(rows, ({ id }) => id),
  );
  const rows: Cell[][] = [];
  const folded: Cell[][] = [];
  for (const [id, gloss] of PLAIN_WORDS) {
    const found = whole?.get(id) ?? each?.get(id);
    if (!found) continue;
    const mark = worstStatus(found);
    // Only these have no other place in the report for their reasons.
    const told = (id === "grade-stability" || id === "grade-range") && mark !== "pass";
    const text = (told && found.find(({ status }) => status === mark)?.reason) || "";
    const quiet = !whole?.has(id) && (mark === "pass" || mark === "skipped");
    (quiet ? folded : rows).push([
      { text: id, mark },
      { gloss, text },
    ]);
  }
  return { title: "What was checked", scenario, head: ["Check", "Asks"], rows, folded };
}
