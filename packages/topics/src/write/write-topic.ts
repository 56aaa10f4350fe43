import { CallError, InputError, type Model, type Topic } from "@doubleblind/core";
import { type TopicOptions, versionOf } from "../generate-topic.js";
import { scopeOf } from "../scope.js";
import { assembleTopic, FACT_VERSION, planTopic, type TopicPlan } from "../topic/fact-topic.js";
import type { Section } from "../topic/family.js";
import { type Brief, draftFaults } from "./draft-faults.js";
import { revisionPrompt, writerPrompt } from "./writer-prompt.js";

const DRAFTS = 3;
const MAX_TOKENS = 400;

/** What topic to make, and who writes its prose. */
export interface WriteTopicOptions extends TopicOptions {
  model: Model;
  /** A setting or flavour for the prose, such as "a desert trading post". */
  theme?: string | undefined;
  signal?: AbortSignal | undefined;
}

function briefFor(section: Section, { lesson }: TopicPlan): Brief {
  const recalled = ({ basics, detail }: Section): string[] =>
    [...basics, detail].flatMap(({ markers }) => markers);
  const markers = recalled(section);
  // A worked case rests on numbers that are no marker themselves.
  const workings = (section.text.match(/\d+/g) ?? []).filter(
    (number) => !markers.some((marker) => marker.split(" ").includes(number)),
  );
  return {
    passage: section.text,
    keep: [...markers, ...workings],
    withhold: [
      ...lesson.sections.filter((other) => other !== section).flatMap(recalled),
      ...section.challenge.markers,
    ],
  };
}

async function rewrite(
  section: Section,
  plan: TopicPlan,
  options: WriteTopicOptions,
): Promise<Section> {
  const { model, theme, signal } = options;
  const brief = briefFor(section, plan);
  const request = writerPrompt(plan.lesson.title, brief.passage, brief.keep, theme);
  let [messages, faults]: [typeof request, string[]] = [request, []];
  for (let draft = 0; draft < DRAFTS; draft++) {
    signal?.throwIfAborted();
    const answer = await model.complete({
      messages,
      maxTokens: MAX_TOKENS,
      temperature: 0.7,
      seed: draft + 1,
      signal,
    });
    const text = answer.text.trim().normalize("NFC");
    faults = answer.finish === "length" ? ["It runs on too long."] : draftFaults(text, brief);
    if (answer.finish === "refusal") faults = ["It is a refusal."];
    if (faults.length === 0) return { ...section, text };
    messages = [...request, ...revisionPrompt(text, faults)];
  }
  throw new CallError(
    `${model.name} wrote ${DRAFTS} drafts of "${section.heading}", and all were rejected. The last: ${faults.join(" ")} Try a stronger model, or leave the model out to get the built-in prose.`,
    { kind: "permanent" },
  );
}

/**
 * Invents a version 1 topic as `generateTopic` does, and has a model write its handout around the seeded
 * facts. Throws `CallError` when three drafts of a passage in a row are rejected.
 */
export async function writeTopic(options: WriteTopicOptions): Promise<Topic> {
  if (versionOf(options, FACT_VERSION) !== FACT_VERSION) {
    // The checks on a draft read words, and would pass one that turns a link round.
    throw new InputError(
      "A model cannot rewrite a version 2 topic, since one reversed cause would make its answers wrong. Leave the model out, or choose version 1.",
    );
  }
  const plan = planTopic(options.family, scopeOf(options));
  const taught: Section[] = [];
  for (const section of plan.taught) taught.push(await rewrite(section, plan, options));
  return assembleTopic({
    ...plan,
    taught,
    generator: { ...plan.generator, model: options.model.name },
  });
}
