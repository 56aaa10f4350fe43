import type { CheckResult, FactMoment, FactTimeline } from "@doubleblind/core";
import type { VNode } from "preact";
import { failures } from "../../src/digest/tally.js";
import { type Band, bandsOf } from "../../src/memory/bands.js";
import { checkName, joined } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { turnLink } from "../route.js";

const MOST_LABELS = 20;

function describe({
  kind,
  turn,
  value,
  confidence,
}: Omit<FactMoment, "kind"> & { kind: string }): string {
  const sure = confidence !== undefined && `confidence ${confidence.toFixed(2)}`;
  return joined([`Turn ${turn}: ${kind} "${value}"`, sure], ", ");
}

interface TrackProps {
  id: string;
  turns: number;
  moments: FactMoment[];
  bands: Band[];
}

/** A band for each stretch in which the target held the fact, and a pin where it was spoken of. */
function Track({ id, turns, moments, bands }: TrackProps): VNode {
  const at = (turn: number): string => `${((turn - 1) / turns) * 100}%`;
  const said = moments.filter(({ kind }) => kind === "said");
  const pins = moments.filter(
    ({ kind, turn }) =>
      kind === "said" || (kind === "scheduled" && !said.some((other) => other.turn === turn)),
  );
  return (
    <div class="track">
      {bands.map(({ kind, from, until, value, confidence }, index) => {
        const changed = bands.slice(0, index + 1).some((earlier) => earlier.kind === "changed");
        const words = {
          stored: confidence?.toFixed(2) ?? value,
          confirmed: confidence?.toFixed(2),
          changed: `◆ ${confidence?.toFixed(2) ?? value}`,
          lost: "lost",
          stale: `still ${value}`,
          wrong: `wrong: ${value}`,
        };
        return (
          <a
            key={index}
            class={joined(["band", kind, changed && "new"], " ")}
            href={turnLink(id, from)}
            title={describe({ kind, turn: from, value, confidence })}
            tabIndex={-1}
            style={{
              left: at(from),
              width: at(until - from + 1),
              "--confidence": confidence ?? 0.5,
            }}
          >
            <span>{words[kind]}</span>
          </a>
        );
      })}
      {pins.map((moment) => (
        <a
          key={`${moment.kind} ${moment.turn} ${moment.value}`}
          class={`pin ${moment.kind}`}
          href={turnLink(id, moment.turn)}
          title={describe(moment)}
          style={{ left: at(moment.turn) }}
        >
          <span class="unseen">{describe(moment)}</span>
        </a>
      ))}
    </div>
  );
}

function FactRow(props: {
  id: string;
  turns: number;
  fact: FactTimeline;
  failed: CheckResult[];
}): VNode {
  const { id, turns, fact, failed } = props;
  const missed = failed.find(({ subject }) => subject === fact.key);
  const stated = fact.moments.filter(({ kind }) => kind === "scheduled").map(({ value }) => value);
  const values = [...stated, fact.value]
    .filter((value, index, all) => value !== all[index - 1])
    .join(" → ");
  const recall = fact.moments.findLast(({ kind }) => kind === "recalled" || kind === "missed");
  return (
    <div class={missed ? "fact missed" : "fact"}>
      <div class="label" title={`${fact.key}: ${values}`}>
        <small>{fact.key}</small> <span>{values}</span>
      </div>
      <Track id={id} turns={turns} moments={fact.moments} bands={bandsOf(fact, failed, turns)} />
      <div class="end">
        {recall && (
          <a href={turnLink(id, recall.turn, `recall: ${fact.key}`)} title={describe(recall)}>
            <Mark of={recall.kind === "recalled" ? "pass" : "fail"} />
          </a>
        )}
        {missed && (
          <a class="tag blame" href={turnLink(id, missed.turn, checkName(missed))}>
            {missed.blame ?? missed.id}
          </a>
        )}
      </div>
    </div>
  );
}

/** Facts by turns. */
export function TimelineCard({ result, timelines, turns: spoken }: ConversationView): VNode | null {
  if (timelines.length === 0) return null;
  const scheduled = timelines.flatMap(({ moments }) =>
    moments.filter(({ kind }) => kind === "scheduled"),
  );
  const turns = Math.max(1, spoken.length, ...scheduled.map(({ turn }) => turn));
  const every = Math.ceil(turns / MOST_LABELS);
  const labels = Array.from({ length: Math.ceil(turns / every) }, (_, index) => index * every + 1);
  const failed = failures(result.checks);
  const legend = (
    <p class="legend">
      <span>
        <i class="pin scheduled" /> scheduled, not said
      </span>
      <span>
        <i class="pin said" /> said
      </span>
      <span>
        <i class="band" /> stored, with confidence
      </span>
      <span>
        <i class="band new" /> ◆ changed
      </span>
      <span>
        <i class="band wrong" /> stale or wrong
      </span>
    </p>
  );
  return (
    <Card title="Facts by turns" aside={legend}>
      <div class="timeline" style={{ "--column": `${(100 * every) / turns}%` }}>
        <div class="fact axis">
          <div class="label">Turn</div>
          <div class="track">
            {labels.map((turn) => (
              <a
                key={turn}
                href={turnLink(result.id, turn)}
                style={{ left: `${((turn - 1) / turns) * 100}%` }}
              >
                {turn}
              </a>
            ))}
          </div>
          <div class="end">Recalled</div>
        </div>
        {timelines.map((fact) => (
          <FactRow key={fact.key} id={result.id} turns={turns} fact={fact} failed={failed} />
        ))}
      </div>
    </Card>
  );
}
