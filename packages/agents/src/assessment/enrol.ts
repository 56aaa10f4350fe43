import type { Criterion, EnrolledStudent, Student, Topic } from "@doubleblind/core";
import { keyTerms } from "./notes.js";
import { type Selection, selections } from "./selections.js";

type Share = EnrolledStudent["knows"][string];

/** Every portion's first criterion, then every second, so that any share covers the whole topic. */
function dealt({ portions }: Topic): Criterion[] {
  return portions
    .flatMap(({ criteria }) => criteria.map((criterion, place) => ({ criterion, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ criterion }) => criterion);
}

/** The criteria that a student is given most of. */
function favoured(knowledge: Student["knowledge"], criteria: readonly Criterion[]): Criterion[] {
  const all = selections(criteria);
  const upTo = (most: number, least: number): Selection | undefined =>
    all.findLast(({ share }) => share <= most && share >= least) ??
    all.find(({ share }) => share >= least);
  if (typeof knowledge === "number") {
    const miss = ({ share }: Selection): number => Math.abs(share - knowledge);
    return all.reduce((best, next) => (miss(next) <= miss(best) + 1e-9 ? next : best)).criteria;
  }
  switch (knowledge) {
    case "full":
    case "markers":
      return [...criteria];
    case "partial":
      // Half to two thirds: a pass, yet short of the top even if every slip earns half marks.
      return upTo(2 / 3, 1 / 2)?.criteria ?? [];
    case "fragments":
      // Half marks on every criterion would add up to a pass.
      return upTo(3 / 4, Number.MIN_VALUE)?.criteria ?? [];
    case "none":
      return [];
  }
}

/** What a weak student has in place of an answer. Every second gap is a misconception. */
function slip(criterion: Criterion, gap: number): Share | undefined {
  if (criterion.misconception && gap % 2 === 0) return "misconception";
  // Without markers, a fragment made from the reference may keep the very word that matters.
  return criterion.fragment || criterion.markers.length > 0 ? "fragment" : undefined;
}

/** Gives a student their share of a topic. The same student and topic always give the same share. */
export function enrol(student: Student, topic: Topic): EnrolledStudent {
  const { knowledge } = student;
  const criteria = dealt(topic);
  const given = favoured(knowledge, criteria);
  const gaps = criteria.filter((criterion) => !given.includes(criterion));
  const shareOf = (criterion: Criterion): Share | undefined => {
    const gap = gaps.indexOf(criterion);
    if (gap >= 0) return knowledge === "partial" ? slip(criterion, gap) : undefined;
    if (knowledge === "markers") return keyTerms(criterion).length > 0 ? "markers" : undefined;
    return knowledge === "fragments" ? "fragment" : "reference";
  };
  const shares = criteria.flatMap((criterion): [string, Share][] => {
    const share = shareOf(criterion);
    return share ? [[criterion.id, share]] : [];
  });
  return { ...student, knows: Object.fromEntries(shares) };
}
