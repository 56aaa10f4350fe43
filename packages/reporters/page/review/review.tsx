import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NOTHING_TO_REVIEW } from "../../src/review/wording.js";
import { joined, runName, verdictCounts } from "../../src/text/wording.js";
import { Problem, useAnswer, useSurroundings } from "../answers.js";
import { Hero } from "../parts/layout.js";
import type { Params } from "../route.js";
import { AgreementCard } from "./agreement.js";
import { Queue } from "./queue.js";

export function ReviewPage({ run }: Params): VNode {
  const { backend } = useSurroundings();
  const [version, setVersion] = useState(0);
  // The queue is read once, so that rows keep their places while they are labelled.
  const { answer: items, error } = useAnswer(backend, "queue", { run }, { poll: false });
  const { answer: overview } = useAnswer(backend, "overview", { run }, { poll: false, version });
  const { answer: agreement } = useAnswer(backend, "agreement", { run }, { poll: false, version });
  if (error) return <Problem>{error}</Problem>;
  if (!items || !overview) return <p class="loading">Loading…</p>;
  const { verdict, hangsOnUnsure, summary, pending, running } = overview;
  return (
    <div class="stack review">
      <Hero
        outcome={verdict}
        title={
          <>
            Review <small>{runName(overview)}</small>
          </>
        }
      >
        <p class="reason">
          The run's verdict: <b>{verdict}</b>
          {joined(
            [
              hangsOnUnsure && ", which hangs on unsure rows",
              ` (${verdictCounts(summary.verdicts, pending + running)})`,
            ],
            "",
          )}
        </p>
      </Hero>
      {items.length > 0 ? (
        <Queue items={items} onLabel={() => setVersion((count) => count + 1)} />
      ) : (
        <p class="notice info">{NOTHING_TO_REVIEW}</p>
      )}
      <AgreementCard of={agreement ?? []} />
    </div>
  );
}
