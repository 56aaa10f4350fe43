import type { Criterion, Topic } from "@doubleblind/core";

const RUN = 4;
/** How many earlier topics a reader has seen. */
export const SEEN = 20;

const criteriaOf = ({ portions }: Topic): Criterion[] => portions.flatMap((each) => each.criteria);

function wordsOf({ handout = "", prompt, portions }: Topic): string[] {
  const asked = portions.flatMap(({ question, criteria }) => [
    question,
    ...criteria.map(({ reference }) => reference),
  ]);
  return (
    [handout, prompt, ...asked]
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\d']+/gu) ?? []
  );
}

const runsOf = (words: readonly string[]): string[] =>
  words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(" "));

/** For each topic after the first 20, the share of its words in four-word runs of the 20 before it. */
export function staleShares(topics: readonly Topic[]): number[] {
  const runs = topics.map((topic) => runsOf(wordsOf(topic)));
  const sets = runs.map((each) => new Set(each));
  return runs.slice(SEEN).map((own, index) => {
    const earlier = sets.slice(index, index + SEEN);
    const stale = new Set<number>();
    own.forEach((run, at) => {
      if (!earlier.some((seen) => seen.has(run))) return;
      for (let word = at; word < at + RUN; word++) stale.add(word);
    });
    return stale.size / (own.length + RUN - 1);
  });
}

/** A count, out of a total. */
export type Tally = [count: number, total: number];

/** The criteria that are not plain recall. Each id ends in its skill. */
export function reasoning(topics: readonly Topic[]): Tally {
  const criteria = topics.flatMap(criteriaOf);
  const reasoned = /-(?:apply|infer|diagnose|predict|explain|compare|weigh)$/;
  return [criteria.filter(({ id }) => reasoned.test(id)).length, criteria.length];
}

/** What always giving a slot's commonest answer earns, with hindsight. A slot is a family's criterion id. */
export function guessing(
  topics: readonly Topic[],
  answerOf: (criterion: Criterion) => string | undefined,
): Tally {
  const slots = new Map<string, Map<string, number>>();
  let total = 0;
  for (const topic of topics) {
    for (const criterion of criteriaOf(topic)) {
      const answer = answerOf(criterion);
      if (answer === undefined) continue;
      const slot = `${topic.generator?.family} ${criterion.id}`;
      const counts = slots.get(slot) ?? new Map<string, number>();
      slots.set(slot, counts.set(answer, (counts.get(answer) ?? 0) + 1));
      total += 1;
    }
  }
  return [
    [...slots.values()].reduce((sum, counts) => sum + Math.max(...counts.values()), 0),
    total,
  ];
}

/** A question gives the unit, so a guesser needs only the number. */
export const markerOf = ({ markers: [marker] }: Criterion): string | undefined =>
  marker?.replace(/^(\d+) .*/, "$1");

/** Which way an answer with no marker ends. */
export function directionOf({ markers, reference }: Criterion): string | undefined {
  if (markers.length > 0) return undefined;
  if (/(?:rises|up|climbs|increases)\.$/.test(reference)) return "up";
  return /(?:steady|unchanged)\.$/.test(reference) ? "steady" : "down";
}
