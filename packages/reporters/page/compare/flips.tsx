import type { Flip } from "@doubleblind/core";
import type { VNode } from "preact";
import { plural } from "../../src/text/figures.js";
import { conversationName, flipSubject, joined } from "../../src/text/wording.js";
import type { Page } from "../../src/views/paging.js";
import { Pager } from "../parts/controls.js";
import { Card, Table } from "../parts/layout.js";
import { Badge, isOutcome } from "../parts/outcome.js";
import { link, turnLink } from "../route.js";

function linkOf(flip: Flip): string | undefined {
  const { conversation: id, beforeConversation: partner, turn } = flip;
  const check = flip.check && flipSubject(flip);
  if (id && partner) return link("pair", { id, partner, turn: turn?.toString(), check });
  return id && turnLink(id, turn, check);
}

export function FlipsCard({ flips, pairs }: { flips: Page<Flip>; pairs?: number }): VNode {
  const side = (word: string): VNode => (
    <Badge of={isOutcome(word) ? word : "skipped"} label={word} />
  );
  if (flips.total === 0) {
    return (
      <Card title="What flipped">
        <p class="empty">
          {pairs === 0
            ? "Nothing was paired, so nothing was compared. A pair is one scenario, persona and seed that passed or failed in both runs."
            : "Every verdict and row came out the same."}
        </p>
      </Card>
    );
  }
  return (
    <Card title="What flipped" aside={`${plural(flips.total, "result")}, verdicts first`}>
      <Table class="stacking flips" head={["What", "Before", "After", "Cause"]}>
        {flips.items.map((flip, index) => (
          <tr key={index}>
            <td>
              <a class="named" href={linkOf(flip)} data-stop={flip.after}>
                {flip.check ? flipSubject(flip) : "Verdict"}
              </a>
              <small>
                {joined([conversationName(flip), flip.turn !== undefined && `turn ${flip.turn}`])}
              </small>
            </td>
            <td data-label="Before">{side(flip.before)}</td>
            <td data-label="After">{side(flip.after)}</td>
            <td class="why">{flip.cause}</td>
          </tr>
        ))}
      </Table>
      <Pager {...flips} />
    </Card>
  );
}
