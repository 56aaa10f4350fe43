import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gateLabel } from "../../src/digest/outcome.js";
import { worstStatus } from "../../src/digest/tally.js";
import { points } from "../../src/text/figures.js";
import { conversationName, joined } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Ask } from "../answers.js";
import { findLinked, useArrival } from "../conversation/arrival.js";
import { type Passage, passagesOf } from "../conversation/passages.js";
import { RawReplies } from "../conversation/speech.js";
import { Verdicts } from "../conversation/verdicts.js";
import { Switch } from "../parts/controls.js";
import { Card } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import { type Params, turnLink } from "../route.js";

/** What heads each side: a twin and its original go by their own names. */
function headsOf(views: ConversationView[]): string[] {
  const personas = views.map(({ result }) => result.persona);
  return new Set(personas).size > 1 ? personas : ["Before", "After"];
}

/** Names each passage so that both sides agree, even when one has more turns than the other. */
function byName(passages: Passage[]): Map<string, Passage> {
  const seen = new Map<string, number>();
  return new Map(
    passages.map((passage) => {
      seen.set(passage.label, (seen.get(passage.label) ?? 0) + 1);
      return [`${passage.label} ${seen.get(passage.label)}`, passage];
    }),
  );
}

interface RowProps {
  heads: string[];
  sides: (Passage | undefined)[];
  chosen: boolean;
}

function Row({ heads, sides, chosen }: RowProps): VNode {
  const label = sides.find(Boolean)?.label;
  return (
    <article
      ref={useArrival(chosen)}
      class="passage paired"
      tabIndex={-1}
      aria-label={label}
      aria-current={chosen ? "location" : undefined}
      data-stop={worstStatus(sides.flatMap((side) => side?.checks ?? []))}
    >
      <header>{label}</header>
      {heads.map((name, index) => (
        <div key={name} class="spoken" data-label={name}>
          {sides[index]?.speech}
          <Verdicts checks={sides[index]?.checks} />
          {sides[index]?.backstage}
        </div>
      ))}
    </article>
  );
}

function SideBySide({ views, ...params }: Params & { views: ConversationView[] }): VNode {
  const [raw, setRaw] = useState(false);
  const sides = views.map((view) => byName(passagesOf(view, false)));
  const heads = headsOf(views);
  const longest = sides.toSorted((a, b) => b.size - a.size);
  const names = new Set(longest.flatMap((side) => [...side.keys()]));
  const chosen = findLinked(
    sides.toReversed().flatMap((side) => [...side.values()]),
    params,
  );
  return (
    <RawReplies.Provider value={raw}>
      <h1>{conversationName(views[0]?.result ?? {})}</h1>
      <Card title="Side by side" aside={<Switch label="Raw text" set={setRaw} />}>
        <div class="passage paired heads">
          <header />
          {views.map(({ result }, index) => (
            <p key={heads[index]}>
              <strong>{heads[index]}</strong> <Badge of={result.verdict} />{" "}
              {joined([points(result.score), result.grade, gateLabel(result)])}{" "}
              <a href={turnLink(result.id)}>{result.id}</a>
            </p>
          ))}
        </div>
        {[...names].map((name) => {
          const pair = sides.map((side) => side.get(name));
          return (
            <Row
              key={name}
              heads={heads}
              sides={pair}
              chosen={chosen !== undefined && pair.includes(chosen)}
            />
          );
        })}
      </Card>
    </RawReplies.Provider>
  );
}

/** One conversation in two runs, or a twin and its original, turn against turn. */
export function PairPage(params: Params): VNode {
  return (
    <Ask name="conversation" query={{ id: params.partner }}>
      {(before) => (
        <Ask name="conversation" query={{ id: params.id }}>
          {(after) => <SideBySide {...params} views={[before, after]} />}
        </Ask>
      )}
    </Ask>
  );
}
