import type { Criterion, EnrolledStudent, Portion } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences, specifics } from "@doubleblind/match";
import { lowerFirst } from "./script/reword.js";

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

/** A fragment with fewer of the reference's words than this shows nothing that could earn credit. */
const GIST_WORDS = 2;

/** The reference with its key terms forgotten, and all but its start if no markers say which they are. */
function blur({ reference, markers }: Criterion): string {
  const exact = [...markers, ...specifics(reference).map(({ text }) => text)];
  const telling = new Set(exact.flatMap((term) => contentWords(term)));
  const [sentence = reference] = sentences(reference);
  const words = sentence.replace(/[.!]$/, "").split(/\s+/);
  const told = words.map((word) => contentWords(word).some((stem) => telling.has(stem)));
  const meaningful = words.flatMap((word, at) => (contentWords(word).length > 0 ? [at] : []));
  const cut = meaningful[Math.max(1, Math.floor(meaningful.length / 3))] ?? 0;
  const marked = markers.length > 0 && told.includes(true);
  const lost = told.map((key, at) => key || (!marked && at >= cut));
  const kept = words.flatMap((word, at) => {
    if (!lost[at]) return [word];
    if (lost[at + 1]) return [];
    return [`something or other${/[,;:]$/.exec(word)?.[0] ?? ""}`];
  });
  const text = kept.join(" ").replace(/\b(?:an?|the) (?=something or other)/gi, "");
  const safe = !mentionsValue(text, markers).matched;
  return safe ? `I think ${lowerFirst(text)}.` : "It rings a bell.";
}

function fragmentOf(criterion: Criterion, question: string): string {
  const { fragment, reference } = criterion;
  if (!fragment) return blur(criterion);
  const gist = new Set(contentWords(reference));
  for (const word of contentWords(question)) gist.delete(word);
  const shared = new Set(contentWords(fragment).filter((word) => gist.has(word)));
  return shared.size >= GIST_WORDS ? fragment : `${fragment} ${blur(criterion)}`;
}

function noteOf(criterion: Criterion, kind: Note["kind"], question: string): Note {
  switch (kind) {
    case "reference":
      return { kind, text: criterion.reference, terms: criterion.markers };
    case "markers":
      return { kind, text: keyTerms(criterion).join(", "), terms: keyTerms(criterion) };
    case "misconception":
      return { kind, text: criterion.misconception ?? blur(criterion), terms: [] };
    case "fragment":
      return { kind, text: fragmentOf(criterion, question), terms: [] };
  }
}

/** All that a student was given of one portion. */
export function notesOn({ criteria, question }: Portion, { knows }: EnrolledStudent): Note[] {
  return criteria.flatMap((criterion) => {
    const kind = Object.hasOwn(knows, criterion.id) ? knows[criterion.id] : undefined;
    return kind ? [noteOf(criterion, kind, question)] : [];
  });
}
