import type { Cue } from "@doubleblind/agents";
import {
  type Completion,
  type Model,
  type Objection,
  type Prompt,
  type RejectedDraft,
  renderPrompt,
  type Usage,
} from "@doubleblind/core";
import { deriveSeed } from "@doubleblind/core/internal";
import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { guard } from "./guarding.js";

/** A first draft and two more. */
export const DRAFTS = 3;

const SAMPLING = { maxTokens: 300, temperature: 0.7 };

// The steps of one message share a cue. A new attempt or a new reply makes a new one.
const cues = new WeakMap<object, Cue>();

function cueFor({ attempt, simulation, underway }: Journal): Cue {
  const moment = attempt.turns.at(-1) ?? attempt;
  const cue = cues.get(moment) ?? simulation.cue(underway);
  cues.set(moment, cue);
  return cue;
}

function unusable({ finish, text }: Completion): Objection[] {
  if (finish === "refusal") return [{ guard: "refusal", reason: "Write the message as asked." }];
  if (finish === "length") return [{ guard: "cut-off", reason: "Be much briefer." }];
  return text.trim() === "" ? [{ guard: "empty", reason: "Write the message as asked." }] : [];
}

const failedDrafts = ({ state, turn }: Journal): RejectedDraft[] =>
  state.compositions[turn - 1]?.rejected.filter(({ role }) => role !== "director") ?? [];

async function write(
  journal: Journal,
  gateway: Gateway,
  model: Model,
  prompt: Prompt,
): Promise<Completion & { call: { model: string; usage?: Usage } }> {
  const { state, turn } = journal;
  const asked = state.compositions[turn - 1]?.shown.length ?? 0;
  // Some servers take only a signed 32-bit seed.
  const seed = deriveSeed(state.plan.seed, turn, asked) >>> 1;
  await journal.commit();
  const completion = await gateway.complete(model, {
    ...SAMPLING,
    messages: renderPrompt(prompt),
    seed,
  });
  return { ...completion, call: { model: model.name, usage: completion.usage } };
}

/** Gets the director's nudge. One that fails its guards gives way to the scripted nudge. */
export async function direct(journal: Journal, gateway: Gateway): Promise<void> {
  const { direction, fixed } = cueFor(journal);
  if (!direction) throw new Error("Only a persona has a director.");
  const model = fixed ? undefined : gateway.options.models?.director;
  const base = { turn: journal.turn, prompt: journal.state.texts.pack(direction.prompt) };
  if (!model) {
    journal.record({ type: "director.nudged", data: { ...base, nudge: direction.scripted } });
    return;
  }

  const completion = await write(journal, gateway, model, direction.prompt);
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

function giveUp(journal: Journal, gateway: Gateway, cue: Cue): void {
  const { turn } = journal;
  if (gateway.options.fallback ?? true) {
    const { scripted: text, intent } = cue;
    journal.record({ type: "message.composed", data: { turn, text, source: "fallback", intent } });
    return;
  }
  const guards = failedDrafts(journal).flatMap(({ objections }) => objections.map((o) => o.guard));
  const reason = `All ${DRAFTS} drafts of message ${turn} were rejected (${[...new Set(guards)].join(", ")}), and the fallback is off.`;
  journal.record({ type: "conversation.ended", data: { outcome: "invalid", reason } });
}

/** Gets one draft of the next message, and records it as rejected or as the message. */
export async function draft(journal: Journal, gateway: Gateway): Promise<void> {
  const cue = cueFor(journal);
  const { state, turn } = journal;
  const failed = failedDrafts(journal);
  if (failed.length >= DRAFTS) return giveUp(journal, gateway, cue);

  const shown = cue.prompt(state.compositions[turn - 1]?.nudge, failed);
  const base = { turn, prompt: state.texts.pack(shown) };
  const { intent } = cue;
  const model = cue.fixed ? undefined : gateway.options.models?.persona;
  if (!model) {
    // There is nothing to fall back on, so the guards' view is logged and the line is sent.
    const objections = cue.check(cue.scripted);
    const noted = objections.length > 0 && { objections };
    const data = { ...base, text: cue.scripted, source: "scripted" as const, intent, ...noted };
    return journal.record({ type: "message.composed", data });
  }

  const completion = await write(journal, gateway, model, shown);
  const { call } = completion;
  const text = cue.tidy(completion.text);
  const broken = unusable({ ...completion, text });
  const { objections, judged } = await guard(gateway, (ask) =>
    broken.length > 0 ? broken : cue.check(text, ask),
  );
  journal.record(
    objections.length > 0
      ? { type: "draft.rejected", data: { ...base, text, objections, call, judged } }
      : {
          type: "message.composed",
          data: { ...base, text, source: "model", intent, call, judged },
        },
  );
}
