import type { Criterion, EnrolledStudent, Portion } from "@doubleblind/core";
import { specifics } from "@doubleblind/match";
import { halfRemembered } from "./half-remembered.js";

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

function noteOf(criterion: Criterion, kind: Note["kind"]): Note {
  switch (kind) {
    case "reference":
      return { kind, text: criterion.reference, terms: criterion.markers };
    case "markers":
      return { kind, text: keyTerms(criterion).join(", "), terms: keyTerms(criterion) };
    case "misconception":
      return { kind, text: criterion.misconception ?? halfRemembered(criterion), terms: [] };
    case "fragment":
      return { kind, text: criterion.fragment ?? halfRemembered(criterion), terms: [] };
  }
}

/** All that a student was given of one portion. */
export function notesOn({ criteria }: Portion, { knows }: EnrolledStudent): Note[] {
  return criteria.flatMap((criterion) => {
    const kind = Object.hasOwn(knows, criterion.id) ? knows[criterion.id] : undefined;
    return kind ? [noteOf(criterion, kind)] : [];
  });
}
