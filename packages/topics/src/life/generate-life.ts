import type { MemoryScenario } from "@doubleblind/core";
import { refuseUnknownOptions, seededRandom } from "@doubleblind/core/internal";
import { checkSeed, type Offered, oneOf, wholeNumber } from "../options.js";
import { type Culture, cultures, namesOf, type Sex } from "./cultures.js";
import { Dates, MONTH_NAMES, suitsDates } from "./dated/dates.js";
import { withFiller } from "./filler.js";
import { type Length, writeSchedule } from "./schedule.js";
import { Story } from "./story.js";
import { subjectsOf } from "./subjects/index.js";
import { ValuePool } from "./value-pool.js";
import { BACKGROUNDS, NEVER_TOLD, VOICES } from "./values.js";

/** Raise it whenever a seed would give a different life. */
const VERSION = 1;

/** What life to make. */
export interface LifeOptions {
  /** Any whole number. The same options give the same life. */
  seed: number;
  /** How many messages the person sends, from 6 to 1,000. The default is 16, or 40 with `days`. */
  messages?: number | undefined;
  /** How many chat sessions they span, at most one for every two messages. By default it grows with them. */
  sessions?: number | undefined;
  /** One of `cultures`. By default the seed chooses. */
  culture?: Offered<Culture> | undefined;
  /**
   * How many days the life spans, from 3 to 3,650. It adds dates, plans, a request to forget, implied
   * facts and probes, and needs at least 16 messages and 2 sessions.
   */
  days?: number | undefined;
  /** Messages to use as small talk. Those that could be taken for part of the life are left out. */
  filler?: readonly string[] | undefined;
}

function lengthOf(options: LifeOptions): Length {
  const [usual, fewest, fewestSessions] = options.days === undefined ? [16, 6, 1] : [40, 16, 2];
  const messages = wholeNumber("messages", options.messages ?? usual, fewest, 1000);
  const wanted = options.sessions ?? Math.round(Math.sqrt(messages) * 0.75);
  const sessions = wholeNumber("sessions", wanted, fewestSessions, Math.floor(messages / 2));
  return { messages, sessions };
}

/** Letters that have no accent to strip. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ı: "i",
  ł: "l",
  đ: "d",
  ø: "o",
  æ: "ae",
  ß: "ss",
};

function slugOf(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? "-");
}

/** Invents a person, and a memory test of what they tell. Throws `InputError` for a bad option. */
export function generateLife(options: LifeOptions): MemoryScenario {
  refuseUnknownOptions(options, [
    "seed",
    "messages",
    "sessions",
    "culture",
    "days",
    "filler",
  ] satisfies (keyof LifeOptions)[]);
  const { seed, days, filler } = options;
  checkSeed(seed);
  const random = seededRandom("life", seed);
  const drawn = random.pick(cultures);
  const names = namesOf(oneOf("culture", options.culture ?? drawn, cultures));
  if (days !== undefined) wholeNumber("days", days, 3, 3650);
  const length = lengthOf(options);
  const { messages } = length;

  const pool = new ValuePool(random, days ? MONTH_NAMES : []);
  const sex = random.pick<Sex>(["female", "male"]);
  const self = { firstName: pool.take(names.given[sex]), age: random.int(26, 54) };
  const name = `${self.firstName} ${pool.take(names.family[sex])}`;
  const persona = { name, voice: random.pick(VOICES), background: random.pick(BACKGROUNDS) };

  const materials = { random, pool, names };
  const subjects = subjectsOf(materials, self).filter((subject) => !days || suitsDates(subject));
  const dates = days ? new Dates(materials, length, days) : undefined;
  // However long the life, one person stays unmet, to be asked about.
  const stranger = subjects.findLast(
    ({ traits }) => traits[0]?.person && traits[0].key.endsWith("_name"),
  )?.traits[0]?.person;
  const tellable = subjects.filter(({ traits }) => traits[0]?.person !== stranger);
  const story = new Story(random, messages);
  const schedule = writeSchedule(story, tellable, length, random, dates?.steps);

  const searches = story.told.flatMap(({ trait: { query }, value }) =>
    query ? [{ query, expect: [value] }] : [],
  );
  // The hardest questions to decline are those just like the ones that were answered.
  const unmet = subjects
    .flatMap(({ traits }) => traits)
    .filter(({ key }) => key.endsWith("_name") && !(key in story.facts));
  const told: MemoryScenario = {
    kind: "memory",
    name: `${slugOf(name)}-${seed}`,
    persona,
    facts: story.facts,
    timeline: story.timeline,
    schedule,
    searches: random.shuffle(searches).slice(0, Math.ceil(messages / 4)),
    distractors: story.distractors,
    unknowns: [
      ...random
        .shuffle(unmet)
        .slice(0, 2)
        .map(({ ask }) => ask),
      ...random.shuffle(NEVER_TOLD),
    ].slice(0, 4),
    generator: { version: VERSION, seed },
  };
  const life = dates?.addTo(told, story) ?? told;
  return filler ? withFiller(life, filler, random) : life;
}
