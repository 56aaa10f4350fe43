import type { CheckResult } from "@doubleblind/core";
import type { ComponentChildren, VNode } from "preact";
import { placeName } from "../../src/digest/placement.js";
import { clip, printable } from "../../src/text/printable.js";
import { BLAMES, checkName, confidenceLabel, DECIDERS, titleOf } from "../../src/text/wording.js";
import { turnLink } from "../route.js";
import { Mark } from "./outcome.js";

interface FindingProps {
  check: CheckResult;
  /** The conversation to link to. Left out where the row already stands at its turn. */
  conversation?: string;
  /** Leaves out the values and the quote. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** One row of one check, with its cause. */
export function Finding({ check, conversation, brief, children }: FindingProps): VNode {
  const { id, subject, status, turn, blame, reason, evidence, expected, actual } = check;
  const values = Object.entries({
    Expected: expected,
    Got: actual === expected ? undefined : actual,
    [titleOf(confidenceLabel(check))]: check.confidence?.toFixed(2),
  }).filter(([, value]) => value);
  const name = (
    <>
      <strong>{id}</strong> {subject && <span class="subject">{subject}</span>}
    </>
  );
  return (
    <div class={`finding ${status}`}>
      <Mark of={status} />
      <div>
        <p class="what">
          {conversation ? (
            <a href={turnLink(conversation, turn, checkName(check))} data-stop={status}>
              {name} <span class="where">{placeName(check)}</span>
            </a>
          ) : (
            <span>{name}</span>
          )}
          {blame && (
            <span class="tag blame" title={BLAMES[blame]}>
              {blame}
            </span>
          )}
          {check.unsure && <span class="tag unsure">unsure</span>}
          {check.decidedBy && <small>{DECIDERS[check.decidedBy]}</small>}
        </p>
        {reason && <p class="why">{brief ? clip(reason, 220) : reason}</p>}
        {!brief && values.length > 0 && (
          <p class="values">
            {values.map(([label, value]) => (
              <span key={label}>
                {label} <b>{value}</b>
              </span>
            ))}
          </p>
        )}
        {!brief && evidence && evidence !== actual && (
          <blockquote>{printable(evidence)}</blockquote>
        )}
        {children}
      </div>
    </div>
  );
}
