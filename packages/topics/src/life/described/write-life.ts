import {
  CallError,
  type Completion,
  InputError,
  type MemoryScenario,
  type Model,
  parseMemoryScenario,
  SchemaError,
} from "@doubleblind/core";
import { factHistories, refuseUnknownOptions } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import { checkSeed, wholeNumber } from "../../options.js";
import { lifePrompt, repairPrompt } from "./prompt.js";

const DRAFTS = 4;
const TOKENS = { base: 2000, perMessage: 150 };

/** Whose life to write, and who writes it. */
export interface WriteLifeOptions {
  /** The person, in your own words. */
  description: string;
  model: Model;
  /** Passed to the model. The default is 1. */
  seed?: number | undefined;
  /** About how many messages, from 6 to 60. The default is 16. */
  messages?: number | undefined;
  /** About how many days they span, from 3 to 3,650. Without it, no dates are asked for. */
  days?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** What a valid scenario can still get wrong, and leave a test that shows nothing. */
function faultsOf(life: MemoryScenario, dated: boolean): string[] {
  const facts = [...factHistories(life).values()].flat();
  return [
    ...(facts.length === 0 ? [`It has no "facts".`] : []),
    ...(dated && life.start === undefined ? [`It has no "start".`] : []),
    ...facts
      .filter(({ ask = "", value }) => mentionsValue(ask, [value]).matched)
      .map(({ key }) => `The "ask" of "${key}" gives away its value.`),
  ];
}

/** The scenario in a draft, or else what is wrong with it. */
function readDraft({ text, finish }: Completion, dated: boolean): MemoryScenario | string {
  if (finish === "length") return "It was cut off. Write less.";
  if (finish === "refusal") return "It is a refusal.";
  try {
    // Models wrap the object in prose or a code fence.
    const draft = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    const life = parseMemoryScenario({ ...draft, kind: "memory" });
    return faultsOf(life, dated).join("\n") || life;
  } catch (error) {
    if (error instanceof SchemaError) return error.message;
    if (error instanceof SyntaxError) return `It is not one JSON object: ${error.message}`;
    throw error;
  }
}

/**
 * Has a model draft a memory scenario, and sends it back with its faults until it is valid. Throws
 * `CallError` when four drafts in a row are not.
 */
export async function writeLife(options: WriteLifeOptions): Promise<MemoryScenario> {
  refuseUnknownOptions(options, [
    "description",
    "model",
    "seed",
    "messages",
    "days",
    "signal",
  ] satisfies (keyof WriteLifeOptions)[]);
  const { description, model, seed = 1, days, signal } = options;
  if (!description?.trim())
    throw new InputError("The description is blank. Say who the person is.");
  checkSeed(seed);
  if (days !== undefined) wholeNumber("days", days, 3, 3650);
  const length = wholeNumber("messages", options.messages ?? 16, 6, 60);
  const maxTokens = TOKENS.base + TOKENS.perMessage * length;

  const request = lifePrompt(description, length, days);
  let [messages, faults] = [request, ""];
  for (let draft = 0; draft < DRAFTS; draft++) {
    signal?.throwIfAborted();
    const answer = await model.complete({
      messages,
      maxTokens,
      temperature: 0.7,
      seed: seed + draft,
      signal,
    });
    const read = readDraft(answer, days !== undefined);
    if (typeof read !== "string") return read;
    faults = read;
    messages = [...request, ...repairPrompt(answer.text, faults)];
  }
  throw new CallError(
    `${model.name} wrote ${DRAFTS} drafts, and none was a valid scenario. Try a stronger model, or fewer messages. The last: ${faults}`,
    { kind: "permanent" },
  );
}
