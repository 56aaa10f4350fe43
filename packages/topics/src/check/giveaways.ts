import type { Criterion, Problem, Topic } from "@doubleblind/core";
import { mentionsValue, revealsAnswer } from "@doubleblind/match";

interface Passage {
  path: PropertyKey[];
  text: string;
}

/** The words of `text` that certainly say one of the criterion's markers. */
function markerIn(text: string, { markers }: Criterion): string | undefined {
  const match = mentionsValue(text, markers);
  return match.matched && match.certain ? match.evidence : undefined;
}

function answerIn(text: string, criterion: Criterion): string | undefined {
  if (criterion.markers.length > 0) return markerIn(text, criterion);
  const copy = revealsAnswer(text, { reference: criterion.reference });
  return copy.matched && copy.certain ? copy.evidence : undefined;
}

/**
 * Finds answers that a student could give without knowing them: those in the title, the prompt or a
 * question, and markers in their own criterion's misconception or fragment. It calls no model.
 */
export function findGiveaways(topic: Topic): Problem[] {
  const shown: Passage[] = [
    { path: ["title"], text: topic.title },
    { path: ["prompt"], text: topic.prompt },
    ...topic.portions.map(({ question }, p) => ({
      path: ["portions", p, "question"],
      text: question,
    })),
  ];
  const problems: Problem[] = [];
  for (const [p, { criteria }] of topic.portions.entries()) {
    for (const [c, criterion] of criteria.entries()) {
      for (const { path, text } of shown) {
        const evidence = answerIn(text, criterion);
        if (evidence === undefined) continue;
        const message = `gives away "${evidence}", the answer to "${criterion.id}". Students see this text: reword it.`;
        problems.push({ path, message });
      }
      for (const field of ["misconception", "fragment"] as const) {
        const evidence = markerIn(criterion[field] ?? "", criterion);
        if (evidence === undefined) continue;
        const message = `holds the marker "${evidence}", so a student who does not know the answer would say it. Reword it.`;
        problems.push({ path: ["portions", p, "criteria", c, field], message });
      }
    }
  }
  return problems;
}
