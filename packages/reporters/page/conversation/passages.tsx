import type { CheckResult, Turn } from "@doubleblind/core";
import type { ComponentChildren, VNode } from "preact";
import { placeChecks } from "../../src/digest/placement.js";
import { probesAt, turnNotes } from "../../src/digest/turn-notes.js";
import { strangerLines } from "../../src/memory/stranger.js";
import { joined } from "../../src/text/wording.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Backstage } from "./backstage.js";
import { Speech } from "./speech.js";

/** A stretch of the transcript that a link can point at. */
export interface Passage {
  label: string;
  turn?: number;
  note?: string;
  checks: readonly CheckResult[];
  speech?: ComponentChildren;
  backstage?: ComponentChildren;
}

export function passagesOf(view: ConversationView, open: boolean): Passage[] {
  const { result, opening, turns, unanswered, probes, searches, lines } = view;
  const placed = placeChecks(result.checks, view);
  const exchange = (
    who: string,
    asked: string,
    { reply, thinking }: Pick<Turn, "reply" | "thinking">,
    checks: CheckResult[],
  ): VNode => (
    <>
      <Speech who={who} text={asked} checks={checks} />
      <Speech
        who="Target"
        text={reply}
        thinking={thinking}
        checks={checks}
        reply={who !== "Query"}
      />
    </>
  );
  const passages: Passage[] = [];
  const addProbes = (at?: number): void => {
    for (const [index, { kind, question, ...answer }] of probesAt(probes, at)) {
      const checks = placed.probes[index] ?? [];
      const who = kind === "isolation" ? "A new user" : result.persona;
      const speech = exchange(who, question, answer, checks);
      passages.push({ label: "Probe", turn: at ?? turns.length + 1, note: kind, checks, speech });
    }
  };
  if (view.preface.length > 0) {
    passages.push({ label: "Before", checks: [], speech: <p>{view.preface.join(" ")}</p> });
  }
  if (opening !== undefined) {
    const speech = <Speech who="Target" text={opening} checks={placed.opening} reply />;
    passages.push({ label: "Opening", turn: 0, checks: placed.opening, speech });
  }
  turns.forEach((turn, index) => {
    const checks = placed.turns[index] ?? [];
    passages.push({
      label: `Turn ${turn.number}`,
      turn: turn.number,
      note: joined([
        turnNotes(turn, turns[index - 1]),
        turn.grade !== undefined && `grade ${turn.grade}`,
      ]),
      checks,
      speech: exchange(result.persona, turn.message, turn, checks),
      backstage: <Backstage turn={turn} lines={lines} open={open} />,
    });
    addProbes(turn.number);
  });
  if (unanswered) {
    passages.push({
      label: `Turn ${turns.length + 1}`,
      turn: turns.length + 1,
      note: "not answered",
      checks: [],
      speech: unanswered.message && <Speech who={result.persona} text={unanswered.message} />,
      backstage: <Backstage turn={unanswered} lines={lines} open={open} />,
    });
  }
  for (const [index, { query, results }] of searches.entries()) {
    const hits = results?.map(({ text, score }) => joined([score?.toFixed(2), text], "  "));
    const answer = hits ? hits.join("\n") || "No results." : "Search is not offered.";
    const checks = placed.searches[index] ?? [];
    passages.push({
      label: "Search",
      checks,
      speech: exchange("Query", query, { reply: answer }, checks),
    });
  }
  addProbes();
  const shown = strangerLines(view).join("\n");
  if (shown) {
    const speech = <Speech who="Target" text={shown} checks={placed.rest} />;
    passages.push({ label: "A new user", checks: [], speech });
  }
  if (placed.rest.length > 0) passages.push({ label: "Overall", checks: placed.rest });
  return passages;
}
