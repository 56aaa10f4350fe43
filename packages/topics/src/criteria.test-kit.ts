import { mentionsValue } from "@doubleblind/match";

export const criteriaOf = (topic) => topic.portions.flatMap((portion) => portion.criteria);
export const says = (text, markers) => mentionsValue(text, markers).matched;

/** Whether a criterion's marker is in its own reference, and nowhere else among the criteria. */
export function markedAlone(criterion, topic) {
  const elsewhere = criteriaOf(topic).flatMap((other) => [
    other.description,
    other.misconception,
    other.fragment,
    other === criterion ? "" : other.reference,
  ]);
  return (
    says(criterion.reference, criterion.markers) && !says(elsewhere.join("\n"), criterion.markers)
  );
}
