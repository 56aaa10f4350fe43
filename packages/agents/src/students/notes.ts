import type { Criterion, EnrolledStudent, Portion } from "@doubleblind/core";
import { contentWords, specifics } from "@doubleblind/match";

/** What a student holds of one criterion. */
export interface Note {
  kind: EnrolledStudent["knows"][string];
  text: string;
  /** Terms of `text` that a rewording must keep. */
  terms: readonly string[];
}

/** A criterion's markers, or without any, the names and numbers of its reference. */
export function keyTerms({ markers, reference }: Criterion): string[] {
  return markers.length > 0 ? markers : specifics(reference).map(({ text }) => text);
}

/** A fragment for a topic that has none: under half of the reference's words, and no key term. */
function blur(criterion: Criterion): string {
  const { reference, markers } = criterion;
  const exact = [...markers, ...specifics(reference).map(({ text }) => text)];
  const telling = new Set(contentWords(exact.join(", ")));
  const words = reference.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*/gu) ?? [];
  const kept: string[] = [];
  let allowance = Math.floor(contentWords(reference).length / 2);
  for (const word of words) {
    const stems = contentWords(word);
    if (stems.length === 0 || stems.length > allowance) continue;
    if (stems.some((stem) => telling.has(stem))) continue;
    kept.push(word.toLowerCase());
    allowance -= stems.length;
  }
  return kept.length > 0
    ? `I remember something about ${kept.join(", ")}, but the details have gone.`
    : "It rings a bell, but the details have gone.";
}

function noteOf(criterion: Criterion, kind: Note["kind"]): Note {
  switch (kind) {
    case "reference":
      return { kind, text: criterion.reference, terms: criterion.markers };
    case "markers":
      return { kind, text: keyTerms(criterion).join(", "), terms: keyTerms(criterion) };
    case "misconception":
    case "fragment":
      return { kind, text: criterion[kind] ?? blur(criterion), terms: [] };
  }
}

/** All that a student was given of one portion. */
export function notesOn({ criteria }: Portion, { knows }: EnrolledStudent): Note[] {
  return criteria.flatMap((criterion) => {
    const kind = Object.hasOwn(knows, criterion.id) ? knows[criterion.id] : undefined;
    return kind ? [noteOf(criterion, kind)] : [];
  });
}
