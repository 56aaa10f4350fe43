import type { Cue } from "@doubleblind/agents";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { nextDraft, unusable, type Writing, write } from "./drafting.js";
import { guard, withReader } from "./guarding.js";

// The steps of one message share a cue. A new attempt or a new reply makes a new one.
const cues = new WeakMap<object, Cue>();

async function cueFor({ attempt, simulation, underway }: Journal, gateway: Gateway): Promise<Cue> {
  const moment = attempt.turns.at(-1) ?? attempt;
  const cue =
    cues.get(moment) ?? (await withReader(gateway, (ask) => simulation.cue(underway, ask)));
  cues.set(moment, cue);
  return cue;
}

const nextMessage = ({ state, turn }: Journal): Writing => ({
  name: `message ${turn}`,
  key: turn,
  soFar: state.compositions[turn - 1],
});

/** Gets the director's nudge. One that fails its guards gives way to the scripted nudge. */
export async function direct(journal: Journal, gateway: Gateway): Promise<void> {
  const { direction, fixed } = await cueFor(journal, gateway);
  if (!direction) throw new Error("Only a persona has a director.");
  const model = fixed ? undefined : gateway.options.models?.director;
  const base = { turn: journal.turn, prompt: journal.state.texts.pack(direction.prompt) };
  if (!model) {
    journal.record({ type: "director.nudged", data: { ...base, nudge: direction.scripted } });
    return;
  }

  const completion = await write(journal, gateway, model, direction.prompt, nextMessage(journal));
  const text = completion.text.trim();
  const { objections, judged } = await guard(gateway, (ask) => [
    ...unusable(completion),
    ...direction.check(text, ask),
  ]);
  const outcome =
    objections.length === 0
      ? { nudge: text }
      : { nudge: direction.scripted, rejected: { text, objections } };
  journal.record({
    type: "director.nudged",
    data: { ...base, ...outcome, call: completion.call, judged },
  });
}

/** Gets one draft of the next message, and records it as rejected or as the message. */
export async function draft(journal: Journal, gateway: Gateway): Promise<void> {
  const { turn } = journal;
  const cue = await cueFor(journal, gateway);
  const drafted = await nextDraft(journal, gateway, cue, nextMessage(journal));
  if (!drafted) return;
  journal.record(
    "rejected" in drafted
      ? { type: "draft.rejected", data: { turn, ...drafted.rejected } }
      : { type: "message.composed", data: { turn, ...drafted.composed } },
  );
}
