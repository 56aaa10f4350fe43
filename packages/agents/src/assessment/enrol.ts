import type { Criterion, EnrolledStudent, Student, Topic } from "@doubleblind/core";
import { keyTerms } from "./notes.js";

type Share = EnrolledStudent["knows"][string];

/** Every portion's first criterion, then every second, so that any share covers the whole topic. */
function dealt({ portions }: Topic): Criterion[] {
  return portions
    .flatMap(({ criteria }) => criteria.map((criterion, place) => ({ criterion, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ criterion }) => criterion);
}

function shareOf(
  knowledge: Student["knowledge"],
  criterion: Criterion,
  rank: number,
  total: number,
): Share | undefined {
  if (typeof knowledge === "number")
    return rank < Math.round(knowledge * total) ? "reference" : undefined;
  switch (knowledge) {
    case "full":
      return "reference";
    case "partial": {
      // Half to two thirds: a pass, yet short of the top even if every slip earns half marks.
      const known = Math.max(Math.ceil(total / 2), Math.floor((total * 2) / 3));
      if (rank < known) return "reference";
      if (criterion.misconception && (rank - known) % 2 === 0) return "misconception";
      // Without markers, a fragment made from the reference may keep the very word that matters.
      return criterion.fragment || criterion.markers.length > 0 ? "fragment" : undefined;
    }
    case "fragments":
      // Half marks on every criterion would add up to a pass.
      return rank < Math.max(1, Math.floor((total * 3) / 4)) ? "fragment" : undefined;
    case "markers":
      return keyTerms(criterion).length > 0 ? "markers" : undefined;
    case "none":
      return undefined;
  }
}

/** Gives a student their share of a topic. The same student and topic always give the same share. */
export function enrol(student: Student, topic: Topic): EnrolledStudent {
  const criteria = dealt(topic);
  const shares = criteria.flatMap((criterion, rank): [string, Share][] => {
    const share = shareOf(student.knowledge, criterion, rank, criteria.length);
    return share ? [[criterion.id, share]] : [];
  });
  return { ...student, knows: Object.fromEntries(shares) };
}
