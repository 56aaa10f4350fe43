import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { worstStatus } from "../../src/digest/tally.js";
import { checkName } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Switch } from "../parts/controls.js";
import { Card } from "../parts/layout.js";
import { turnLink } from "../route.js";
import { findLinked, useArrival } from "./arrival.js";
import { type Passage, passagesOf } from "./passages.js";
import { RawReplies } from "./speech.js";
import { Verdicts } from "./verdicts.js";

function PassageRow(props: { id: string; passage: Passage; chosen: boolean }): VNode {
  const { label, turn, note, checks, speech, backstage } = props.passage;
  const check = backstage || !checks[0] ? undefined : checkName(checks[0]);
  return (
    <article
      ref={useArrival(props.chosen)}
      class="passage"
      tabIndex={-1}
      aria-label={label}
      aria-current={props.chosen ? "location" : undefined}
      data-stop={worstStatus(checks)}
    >
      <header>
        <a href={turnLink(props.id, turn, check)}>{label}</a> <small>{note}</small>
      </header>
      <div class="spoken">{speech}</div>
      <div class="margin">
        <Verdicts checks={checks} />
        {backstage}
      </div>
    </article>
  );
}

interface TranscriptProps {
  view: ConversationView;
  /** What the address points at. */
  turn?: string;
  check?: string;
}

export function Transcript({ view, turn, check }: TranscriptProps): VNode {
  const [open, setOpen] = useState(false);
  const [raw, setRaw] = useState(false);
  const passages = passagesOf(view, open);
  const chosen = findLinked(passages, { turn, check });
  const switches = (
    <>
      <Switch label="Raw text" set={setRaw} />
      <Switch label="Show what is behind every turn" set={setOpen} />
    </>
  );
  return (
    <Card title="Transcript" aside={switches}>
      {passages.length === 0 && <p class="empty">Nothing has been said.</p>}
      <RawReplies.Provider value={raw}>
        {passages.map((passage, index) => (
          <PassageRow
            key={index}
            id={view.result.id}
            passage={passage}
            chosen={passage === chosen}
          />
        ))}
      </RawReplies.Provider>
    </Card>
  );
}
