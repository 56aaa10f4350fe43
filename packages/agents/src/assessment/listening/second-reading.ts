import type { Portion } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { asksRather } from "@doubleblind/questions/internal";
import { likeness } from "./likeness.js";
import type { Request } from "./request.js";

/** Which of the `open` portions is asked about. It is the `guess` that words alone gave, unless there is a reader. */
export function secondReading(
  request: Request,
  guess: Portion,
  open: readonly Portion[],
  ask: Ask,
): Portion {
  const scores = likeness(request.words, open, request);
  const candidates = open.map((portion, at) => ({ portion, likeness: scores[at] ?? 0 }));
  const first = candidates.find(({ portion }) => portion === guess);
  if (!first || request.words.length === 0) return guess;
  return candidates
    .filter((candidate) => candidate !== first)
    .reduce(
      (best, rival) => (ask(asksRather(request.text, rival, best)).holds ? rival : best),
      first,
    ).portion;
}
