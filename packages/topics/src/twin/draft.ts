import type { Portion, Topic } from "@doubleblind/core";
import { mentionsValue, revealsAnswer } from "@doubleblind/match";
import { z } from "zod";
import { findGiveaways } from "../check/giveaways.js";

const text = z.string().trim().min(1);

/** The twin of one portion, as a model writes it. */
export const draftSchemaFor = ({ criteria }: Portion) =>
  z.object({
    passage: text,
    question: text,
    criteria: z
      .array(z.object({ description: text, marker: text, reference: text, misconception: text }))
      .length(criteria.length),
  });
export type Draft = z.infer<ReturnType<typeof draftSchemaFor>>;

/** The real ids may name real facts, so the twin's are numbered. */
export function portionOf({ question, criteria }: Draft, number: number): Portion {
  return {
    id: `part-${number}`,
    question,
    criteria: criteria.map(({ marker, ...criterion }, index) => ({
      id: `part-${number}-${index + 1}`,
      ...criterion,
      markers: [marker],
    })),
  };
}

/** Why a draft cannot be the last portion of `twin`. Empty when it can. */
export function twinFaults(real: Topic, twin: Topic, draft: Draft): string[] {
  const says = (said: string, value: string): boolean => mentionsValue(said, [value]).matched;
  const written = [
    draft.passage,
    draft.question,
    ...draft.criteria.map((each) => each.reference),
  ].join("\n");
  const facts = real.portions.flatMap(({ criteria }) => criteria);
  const kept = [real.title, ...facts.flatMap(({ markers }) => markers)].filter((value) =>
    says(written, value),
  );
  const copied = facts.filter(({ reference }) => {
    const copy = revealsAnswer(written, { reference });
    return copy.matched && copy.certain;
  });
  const untaught = draft.criteria.filter(
    ({ marker, reference }) => !says(reference, marker) || !says(draft.passage, marker),
  );
  return [
    ...kept.map((value) => `It keeps "${value}" from the real course.`),
    ...copied.map(({ reference }) => `It repeats a real fact: "${reference}"`),
    ...untaught.map(({ marker }) => `"${marker}" must be in both its reference and the passage.`),
    ...findGiveaways(twin).map(({ path, message }) => `The ${String(path.at(-1))} ${message}`),
  ];
}
