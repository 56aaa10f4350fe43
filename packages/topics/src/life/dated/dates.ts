import type { MemoryScenario, Step } from "@doubleblind/core";
import type { Materials } from "../materials.js";
import { freeMessages, type Length } from "../schedule.js";
import type { Story } from "../story.js";
import type { Subject } from "../trait.js";
import { Calendar } from "./calendar.js";
import { combinations } from "./combinations.js";
import { confidence } from "./confidence.js";
import { episodes, outings } from "./episodes.js";
import { hints } from "./hints.js";
import { plans } from "./plans.js";
import type { Scene, SceneWriter } from "./scene.js";

/** Dates are full of these, so no value may be like one. */
export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(
    " ",
  );

/** An age would go out of date, and a month of birth would be heard in every date. */
export const suitsDates = ({ traits }: Subject): boolean =>
  traits.every(({ key }) => key !== "identity/age" && key !== "identity/birth_month");

/** One of each sort, and more as the life has room. */
function writersFor(materials: Materials, calendar: Calendar, messages: number): SceneWriter[] {
  const more = Math.floor(messages / 30);
  const [confide, regret] = confidence(materials);
  const [ride, walk] = outings(materials, calendar);
  const planned = plans(materials, calendar).slice(0, 2 + more);
  const others = materials.random.shuffle([
    ...planned.slice(1),
    ...episodes(materials, calendar).slice(0, 1 + more),
    ...hints(materials).slice(0, 1 + more),
  ]);
  const half = Math.floor(others.length / 2);
  // The first plan comes early enough to pass.
  return [
    ...planned.slice(0, 1),
    confide,
    ride,
    ...others.slice(0, half),
    regret,
    walk,
    ...others.slice(half),
  ];
}

/** What a clock adds to a life. Its scenes take their messages first, and the story fills the rest. */
export class Dates {
  readonly #calendar: Calendar;
  readonly #scenes: Map<number, Scene>;

  constructor(materials: Materials, length: Length, days: number) {
    const calendar = new Calendar(length, days, materials.random);
    const writers = writersFor(materials, calendar, length.messages);
    const free = freeMessages(length);
    const place = (index: number): number => Math.floor((index * free.length) / writers.length);
    this.#calendar = calendar;
    this.#scenes = new Map(
      writers.map((write, index) => {
        const at = free[materials.random.int(place(index), place(index + 1) - 1)] ?? 0;
        return [at, write(calendar.dayOf(at))];
      }),
    );
  }

  /** The scenes' steps, by message. */
  get steps(): Map<number, Step> {
    return new Map(
      [...this.#scenes].map(([at, { goal, facts = {}, forgets }]) => [
        at,
        { goal, targets: Object.keys(facts), rementions: [], ...(forgets && { forgets }) },
      ]),
    );
  }

  /** Completes a life whose schedule was written around `steps`. */
  addTo(life: MemoryScenario, story: Story): MemoryScenario {
    const { kind, name, persona, generator, ...rest } = life;
    const scenes = [...this.#scenes.values()];
    const added = scenes.flatMap(({ facts = {} }) => Object.entries(facts));
    return {
      kind,
      name,
      persona,
      start: this.#calendar.start,
      ...rest,
      facts: { ...life.facts, ...Object.fromEntries(added) },
      schedule: life.schedule.map((step, index) =>
        step.newSession ? { ...step, after: this.#calendar.pauseBefore(index + 1) } : step,
      ),
      probes: [...scenes.flatMap(({ probes = [] }) => probes), ...combinations(story)],
      generator,
    };
  }
}
