import { CallError, type Portion, parseTopic, type Topic } from "@doubleblind/core";
import { messageOf, seededRandom } from "@doubleblind/core/internal";
import { z } from "zod";
import { type CheckTopicOptions, checkTopic } from "../check/check-topic.js";
import { MECHANISM_VERSION } from "../mechanism/mechanism-topic.js";
import { checkSeed } from "../options.js";
import { wordAt } from "../topic/invented-words.js";
import { Inventor } from "../topic/inventor.js";
import { type Draft, draftSchemaFor, portionOf, twinFaults } from "./draft.js";
import { redraftPrompt, type TwinBrief, twinPrompt } from "./twin-prompt.js";

const DRAFTS = 3;
const TOKENS_FOR_EACH_CRITERION = 350;

/** `model` writes the twin, and then sits the closed-book control. */
export interface TwinTopicOptions extends CheckTopicOptions {
  /** Chooses the invented words. */
  seed: number;
  /** A setting for the twin, such as "a desert trading post". */
  theme?: string | undefined;
}

function withDraft(twin: Topic, draft: Draft): Topic {
  return { ...twin, portions: [...twin.portions, portionOf(draft, twin.portions.length + 1)] };
}

async function draftOf(
  real: Topic,
  portion: Portion,
  twin: Topic,
  brief: TwinBrief,
  { model, signal }: TwinTopicOptions,
): Promise<Draft> {
  const schema = draftSchemaFor(portion);
  const request = twinPrompt(real, portion, brief);
  let [messages, faults]: [typeof request, string[]] = [request, []];
  for (let attempt = 1; attempt <= DRAFTS; attempt++) {
    signal?.throwIfAborted();
    const { text } = await model.complete({
      messages,
      json: { name: "twin", schema: z.toJSONSchema(schema) },
      maxTokens: TOKENS_FOR_EACH_CRITERION * (portion.criteria.length + 1),
      temperature: 0.7,
      seed: attempt,
      signal,
    });
    try {
      const draft = schema.parse(
        JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)),
      );
      faults = twinFaults(real, withDraft(twin, draft), draft);
      if (faults.length === 0) return draft;
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      faults = [`It is not the JSON that was asked for: ${cause}.`];
    }
    messages = [...request, ...redraftPrompt(text, faults)];
  }
  throw new CallError(
    `${model.name} wrote ${DRAFTS} twins of "${portion.id}", and all were rejected. The last: ${faults.join(" ")} Try a stronger model.`,
    { kind: "permanent" },
  );
}

/**
 * Has a model write a fictional topic with a real one's structure and none of its facts. Throws
 * `CallError` if three drafts of a portion are rejected, or the twin fails the closed-book control.
 */
export async function twinTopic(real: Topic, options: TwinTopicOptions): Promise<Topic> {
  const { seed, model, theme } = options;
  checkSeed(seed);
  const random = seededRandom("twin", seed);
  const title = `${new Inventor(random, wordAt(seed)).title} Studies`;
  let twin: Topic = {
    kind: "topic",
    title,
    prompt: `Explain what you have learned in ${title}.`,
    testing: true,
    portions: [],
    generator: { version: MECHANISM_VERSION, seed, family: "twin", model: model.name },
  };
  const passages: string[] = [];
  let made = 0;
  for (const portion of real.portions) {
    const terms = portion.criteria.map(() => wordAt((seed % 1e9) + ++made));
    const draft = await draftOf(real, portion, twin, { title, passages, terms, theme }, options);
    twin = withDraft(twin, draft);
    passages.push(draft.passage);
  }
  twin = parseTopic({ ...twin, handout: [`# ${title}`, ...passages].join("\n\n") });
  const { contaminated, closedBook } = await checkTopic(twin, options);
  if (!contaminated) return twin;
  throw new CallError(
    `The twin failed the closed-book control: ${model.name} met ${Math.round(closedBook * 100)}% of its criteria without the handout. Try another seed, or a stronger model.`,
    { kind: "permanent" },
  );
}
