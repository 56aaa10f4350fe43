import type { ReviewItem } from "@doubleblind/core";
import type { VNode } from "preact";
import { criteriaNote, storedNote } from "../../src/digest/turn-notes.js";
import { printable } from "../../src/text/printable.js";
import { checkName, conversationName, joined } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { passagesOf } from "../conversation/passages.js";
import { Finding } from "../parts/finding.js";
import { Facts } from "../parts/layout.js";
import { turnLink } from "../route.js";

/** One row to label, beside the words that it is about. */
export function Item({ item, view }: { item: ReviewItem; view: ConversationView }): VNode {
  const { conversation, row, description } = item;
  // As a warning, so that the words behind a pass are highlighted too.
  const checks = [{ ...row, status: "warn" as const }];
  const passages = passagesOf({ ...view, result: { ...view.result, checks } }, false);
  const at = passages.findIndex((passage) => passage.checks.length > 0);
  const here = passages[at];
  const turn = here?.backstage ? view.turns[(here.turn ?? 0) - 1] : undefined;
  // A row about the whole conversation has no words of its own.
  const before = here?.speech
    ? passages.slice(at - 1, at).filter(() => here.backstage)
    : passages.slice(0, at);
  return (
    <div class="review-item">
      <div class="margin">
        {description && (
          <p class="to-pass">
            <small>To pass</small> {description}
          </p>
        )}
        <Finding check={row} />
        <a href={turnLink(conversation, row.turn, checkName(row))}>
          {joined([conversationName(item), here?.label])} →
        </a>
      </div>
      <div class="spoken">
        {before.length > 0 && (
          <details class="quiet">
            <summary>{here?.speech ? "What came before" : "The whole conversation"}</summary>
            <div class="spoken">{before.map(({ speech }) => speech)}</div>
          </details>
        )}
        {here?.speech}
        {turn && (
          <Facts
            of={[
              ["Criteria", printable(criteriaNote(turn.state))],
              ["Grade", turn.grade?.toString()],
              ["Stored", printable(storedNote(view.memory, turn.number))],
            ]}
          />
        )}
        {here?.backstage}
      </div>
    </div>
  );
}
