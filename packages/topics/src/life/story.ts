import type { Fact, MemoryScenario, Step, TimelineEvent } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import { Phrasing } from "./phrasing.js";
import { type Subject, type Trait, worded } from "./trait.js";

/** A trait that has been told, and how it stands now. */
interface Told {
  trait: Trait;
  value: string;
  /** The message that last gave it a value, and the one that last spoke of it. */
  since: number;
  spokenAt: number;
  events: number;
  nearMisses: number;
  /** Where in its list of near misses to start, so that none comes twice. */
  firstNearMiss: number;
  rementions: number;
}

const CORRECTIONS = [
  "I said %old earlier, but I was mixing two people up.",
  "Sorry, I typed %old before with my mind on something else.",
  "I've just reread what I wrote, and %old was a slip.",
];

/** People notice a slip soon, or never. */
const SLIP_NOTICED_WITHIN = 12;

const step = (goal: string, targets: string[], rementions: string[] = []): Step => ({
  goal,
  targets,
  rementions,
});

/** A life as it is told. Each method plans message `at`, or gives nothing if that cannot be done yet. */
export class Story {
  readonly facts: Record<string, Fact> = {};
  readonly timeline: TimelineEvent[] = [];
  readonly distractors: MemoryScenario["distractors"] = [];
  readonly told: Told[] = [];
  readonly #random: Random;
  readonly #phrasing: Phrasing;
  /** How many messages a value holds before it may change. */
  readonly #settles: number;
  /** How often one thing may change: nobody moves house twice in an afternoon's chat. */
  readonly #upheavals: number;

  constructor(random: Random, messages: number) {
    this.#random = random;
    this.#phrasing = new Phrasing(random);
    this.#settles = Math.max(2, Math.round(messages / 10));
    this.#upheavals = Math.ceil(messages / 80);
  }

  introduce({ goal, traits }: Subject, at: number): Step | undefined {
    const targets: string[] = [];
    for (const trait of traits) {
      const { key, ask, person } = trait;
      const value = trait.draw();
      const stranger = person && !key.endsWith("_name") && !this.#knows(person);
      if (value === undefined || stranger) break;
      this.facts[key] = { ...this.#fact(trait, value), ask, ...(person && { person }) };
      this.told.push({
        trait,
        value,
        since: at,
        spokenAt: at,
        events: 0,
        nearMisses: 0,
        firstNearMiss: this.#random.int(0, 11),
        rementions: 0,
      });
      targets.push(key);
    }
    return targets.length > 0 ? step(goal, targets) : undefined;
  }

  change(at: number): Step | undefined {
    const told = this.#choose(
      ({ trait, events, since }) =>
        events < Math.min(this.#upheavals, trait.change?.times ?? 0) && at - since >= this.#settles,
    );
    const [change, value] = [told?.trait.change, told?.trait.draw()];
    if (!told || !change || !value) return undefined;
    const news = worded(change.news, value, told.value);
    const say = worded(this.#phrasing.news(told.trait, change.say), value, told.value);
    const id = this.#fire(told, "changed", this.#fact(told.trait, value), { at, news, say });
    return step(`Share the news about ${told.trait.about}`, [id]);
  }

  correct(at: number): Step | undefined {
    const told = this.#choose(
      ({ trait, events, since, spokenAt }) =>
        trait.slips === true &&
        events === 0 &&
        spokenAt === since &&
        at - since <= SLIP_NOTICED_WITHIN,
    );
    const value = told?.trait.draw();
    if (!told || !value) return undefined;
    const fact = this.#fact(told.trait, value);
    const id = this.#fire(told, "corrected", fact, {
      at,
      news: `You misspoke about ${told.trait.about.replace(/^the/, "your")}: it is ${value}, and never was ${told.value}.`,
      say: `${worded(this.#phrasing.fresh("corrections", CORRECTIONS), value, told.value)} ${worded(told.trait.say[0], value)}`,
      correction: true,
    });
    return step(`Put right a slip about ${told.trait.about}`, [id]);
  }

  remention(at: number): Step | undefined {
    const due = ({ trait, spokenAt }: Told): boolean =>
      at - spokenAt >= this.#settles && trait.key !== "identity/first_name";
    const told = this.#choose((one) => due(one) && one.rementions === 0) ?? this.#choose(due);
    if (!told) return undefined;
    told.rementions++;
    told.spokenAt = at;
    return step(`Come back to ${told.trait.about} in passing`, [], [told.trait.key]);
  }

  /** Adds to message `at` something that only sounds like a fact of the person's. */
  distract(at: number): boolean {
    const told = this.#choose(
      ({ trait, nearMisses, since }) => since < at && nearMisses < (trait.nearMisses?.length ?? 0),
    );
    const [templates, value] = [told?.trait.nearMisses, told?.trait.draw()];
    if (!told || !templates || !value) return false;
    const template = templates[(told.nearMisses++ + told.firstNearMiss) % templates.length] ?? "";
    this.distractors.push({ at, say: worded(template, value), not: { [told.trait.key]: value } });
    return true;
  }

  #knows(person: string): boolean {
    return this.told.some(({ trait }) => trait.person === person);
  }

  #choose(fits: (told: Told) => boolean): Told | undefined {
    const fitting = this.told.filter(fits);
    return fitting.length > 0 ? this.#random.pick(fitting) : undefined;
  }

  #fact(trait: Trait, value: string): Fact {
    return { value, say: worded(this.#phrasing.statement(trait), value) };
  }

  #fire(
    told: Told,
    verb: string,
    fact: Fact,
    event: Omit<TimelineEvent, "id" | "changes">,
  ): string {
    const { key } = told.trait;
    const id = `${key.replace("/", "_")}_${verb}_at_${event.at}`;
    this.timeline.push({ id, ...event, changes: { [key]: fact } });
    told.value = fact.value;
    told.since = event.at;
    told.spokenAt = event.at;
    told.events++;
    return id;
  }
}
