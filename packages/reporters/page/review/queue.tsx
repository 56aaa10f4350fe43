import type { LabelInput, LabelOutcome, ReviewItem } from "@doubleblind/core";
import type { VNode } from "preact";
import { useMemo, useReducer, useRef, useState } from "preact/hooks";
import { ReviewProgress } from "../../src/review/progress.js";
import { verdictChange, whyOffered } from "../../src/review/wording.js";
import { plural } from "../../src/text/figures.js";
import { Problem, useAnswer, useSurroundings } from "../answers.js";
import { Card } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import { Item } from "./item.js";
import { Keys } from "./keys.js";
import { sendLabel } from "./send-label.js";

interface QueueProps {
  items: readonly ReviewItem[];
  onLabel(): void;
}

export function Queue({ items, onLabel }: QueueProps): VNode {
  const progress = useMemo(() => new ReviewProgress(items), [items]);
  const { item, given, counts } = progress;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [last, setLast] = useState<{ outcome?: LabelOutcome; error?: string }>({});
  const [busy, setBusy] = useState(false);
  const reason = useRef<HTMLInputElement>(null);
  const id = item?.conversation ?? items.at(-1)?.conversation;
  const { answer, error } = useAnswer(
    useSurroundings().backend,
    "conversation",
    { id },
    { poll: false },
  );
  const view = answer?.result.id === item?.conversation ? answer : undefined;

  const leave = (): void => {
    if (reason.current) reason.current.value = "";
    redraw(undefined);
  };
  const move = (by: 1 | -1): void => {
    progress.move(by);
    leave();
  };
  const label = async (status: LabelInput["status"]): Promise<void> => {
    setBusy(true);
    try {
      setLast({ outcome: await progress.label(status, reason.current?.value, sendLabel) });
      leave();
      onLabel();
    } catch (failure) {
      setLast({ error: failure instanceof Error ? failure.message : String(failure) });
    }
    setBusy(false);
  };
  // No row is labelled before it has been shown.
  const when = (can: unknown, act: () => void): (() => void) | undefined =>
    can && !busy ? act : undefined;

  const problem = last.error ?? error;
  return (
    <Card
      title={item ? `Row ${counts.number} of ${counts.total}` : "That was the last row"}
      aside={item ? whyOffered(item) : `${plural(counts.labelled, "row")} labelled`}
    >
      {item && view && <Item key={counts.number} item={item} view={view} />}
      {item && !view && !error && <p class="loading">Loading…</p>}
      {problem && <Problem>{problem}</Problem>}
      <div class="review-bar">
        {item && (
          <input
            ref={reason}
            type="text"
            aria-label="Reason"
            placeholder="Why?"
            maxLength={2000}
            onKeyDown={({ key, currentTarget }) =>
              (key === "Enter" || key === "Escape") && currentTarget.blur()
            }
          />
        )}
        <Keys
          actions={[
            { key: "p", name: "Pass", tone: "pass", act: when(view, () => label("pass")) },
            { key: "f", name: "Fail", tone: "fail", act: when(view, () => label("fail")) },
            { key: "r", name: "Reason", act: when(item, () => reason.current?.focus()) },
            { key: "k", name: "Back", act: when(!item || counts.number > 1, () => move(-1)) },
            { key: "j", name: "Skip", act: when(item, () => move(1)) },
            { key: "w", name: "Withdraw", act: when(given, () => label("withdrawn")) },
          ]}
        />
        <p role="status">
          {given && <Badge of={given} label={`You said ${given}`} />}{" "}
          {last.outcome && verdictChange(last.outcome)}
        </p>
      </div>
    </Card>
  );
}
