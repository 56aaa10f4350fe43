import type { Cue } from "@doubleblind/agents";
import {
  type Completion,
  type Composition,
  type ConversationEvent,
  type Model,
  type Objection,
  type Prompt,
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

type Data<T> = Omit<Extract<ConversationEvent, { type: T }>["data"], "turn">;

/** Something that the simulated person is to write. */
export interface Writing {
  /** Such as `message 3`. */
  name: string;
  /** Tells its seeds from those of the conversation's other writings. */
  key: number | string;
  soFar: Composition | undefined;
}

/** What came of one draft, as its event will hold it. */
type Drafted = { rejected: Data<"draft.rejected"> } | { composed: Data<"message.composed"> };

export function unusable({ finish, text }: Completion): Objection[] {
  if (finish === "refusal") return [{ guard: "refusal", reason: "Write the message as asked." }];
  if (finish === "length") return [{ guard: "cut-off", reason: "Be much briefer." }];
  return text.trim() === "" ? [{ guard: "empty", reason: "Write the message as asked." }] : [];
}

export async function write(
  journal: Journal,
  gateway: Gateway,
  model: Model,
  prompt: Prompt,
  { key, soFar }: Writing,
): Promise<Completion & { call: { model: string; usage?: Usage } }> {
  // Some servers take only a signed 32-bit seed.
  const seed = deriveSeed(journal.state.plan.seed, key, soFar?.shown.length ?? 0) >>> 1;
  await journal.commit();
  const completion = await gateway.complete(model, {
    ...SAMPLING,
    messages: renderPrompt(prompt),
    seed,
  });
  return { ...completion, call: { model: model.name, usage: completion.usage } };
}

/** Gets one draft. Where all have failed and there is no fallback, it ends the conversation instead. */
export async function nextDraft(
  journal: Journal,
  gateway: Gateway,
  cue: Cue,
  writing: Writing,
): Promise<Drafted | undefined> {
  const { name, soFar } = writing;
  const failed = soFar?.rejected.filter(({ role }) => role !== "director") ?? [];
  const { intent, scripted } = cue;
  if (failed.length >= DRAFTS) {
    if (gateway.options.fallback ?? true) {
      return { composed: { text: scripted, source: "fallback", intent } };
    }
    const guards = failed.flatMap(({ objections }) => objections.map((o) => o.guard));
    const reason = `All ${DRAFTS} drafts of ${name} were rejected (${[...new Set(guards)].join(", ")}), and the fallback is off.`;
    journal.record({ type: "conversation.ended", data: { outcome: "invalid", reason } });
    return undefined;
  }

  const shown = cue.prompt(soFar?.nudge, failed);
  const prompt = journal.state.texts.pack(shown);
  const model = cue.fixed ? undefined : gateway.options.models?.persona;
  if (!model) {
    // There is nothing to fall back on, so the guards' view is logged and the line is sent.
    const objections = cue.check(scripted);
    const noted = objections.length > 0 && { objections };
    return { composed: { prompt, text: scripted, source: "scripted", intent, ...noted } };
  }

  const completion = await write(journal, gateway, model, shown, writing);
  const { call } = completion;
  const text = cue.tidy(completion.text);
  const broken = unusable({ ...completion, text });
  const { objections, judged } = await guard(gateway, (ask) =>
    broken.length > 0 ? broken : cue.check(text, ask),
  );
  return objections.length > 0
    ? { rejected: { prompt, text, objections, call, judged } }
    : {
        composed: {
          prompt,
          text,
          source: "model",
          intent: cue.intentOf?.(text) ?? intent,
          call,
          judged,
        },
      };
}
