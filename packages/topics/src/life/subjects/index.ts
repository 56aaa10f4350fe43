import type { Materials, Self } from "../materials.js";
import type { Subject } from "../trait.js";
import { introduction, work } from "./home-and-work.js";
import { goals, mood } from "./inner-life.js";
import { people } from "./people.js";
import { pets } from "./pets.js";
import { particulars, tastes } from "./tastes.js";

/** All that a person could tell, in order: one of each kind first, so that a short life is rounded. */
export function subjectsOf(materials: Materials, self: Self): Subject[] {
  const { random } = materials;
  const [closest = [], next = [], ...others] = people(materials, self);
  const kinds = [
    pets(materials),
    random.shuffle(tastes(materials)),
    random.shuffle(goals(materials)),
  ];

  const opening = random.shuffle([work(materials), ...closest.slice(0, 1)]);
  const rounding = [
    ...kinds.flatMap((kind) => kind.slice(0, 1)),
    mood(materials),
    ...next.slice(0, 1),
  ];

  // Each thread keeps its own order, so that people are introduced before more is said of them.
  const threads = [
    closest.slice(1),
    next.slice(1),
    ...others,
    ...[...kinds.flatMap((kind) => kind.slice(1)), ...particulars(materials, self)].map((one) => [
      one,
    ]),
  ];
  const rest = threads.flatMap((thread) => {
    let rank = 0;
    return thread.map((subject, index) => {
      rank += random.next() * (index === 0 ? 1 : 0.25);
      return { subject, rank };
    });
  });
  return [
    introduction(materials, self),
    ...opening,
    ...random.shuffle(rounding),
    ...rest.sort((a, b) => a.rank - b.rank).map(({ subject }) => subject),
  ];
}
