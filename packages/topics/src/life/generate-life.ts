import type { MemoryScenario } from "@doubleblind/core";
import { refuseUnknownOptions, seededRandom } from "@doubleblind/core/internal";
import { checkSeed, type Offered, oneOf, wholeNumber } from "../options.js";
import { type Culture, cultures, namesOf, type Sex } from "./cultures.js";
import { writeSchedule } from "./schedule.js";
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
  /** How many messages the person sends, from 6 to 1,000. The default is 16. */
  messages?: number | undefined;
  /** How many chat sessions they span, at most one for every two messages. By default it grows with them. */
  sessions?: number | undefined;
  /** One of `cultures`. By default the seed chooses. */
  culture?: Offered<Culture> | undefined;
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
  ] satisfies (keyof LifeOptions)[]);
  const { seed } = options;
  checkSeed(seed);
  const random = seededRandom("life", seed);
  const drawn = random.pick(cultures);
  const names = namesOf(oneOf("culture", options.culture ?? drawn, cultures));
  const messages = wholeNumber("messages", options.messages ?? 16, 6, 1000);
  const usual = Math.round(Math.sqrt(messages) * 0.75);
  const sessions = wholeNumber("sessions", options.sessions ?? usual, 1, Math.floor(messages / 2));

  const pool = new ValuePool(random);
  const sex = random.pick<Sex>(["female", "male"]);
  const self = { firstName: pool.take(names.given[sex]), age: random.int(26, 54) };
  const name = `${self.firstName} ${pool.take(names.family[sex])}`;
  const persona = { name, voice: random.pick(VOICES), background: random.pick(BACKGROUNDS) };

  const subjects = subjectsOf({ random, pool, names }, self);
  // However long the life, one person stays unmet, to be asked about.
  const stranger = subjects.findLast(
    ({ traits }) => traits[0]?.person && traits[0].key.endsWith("_name"),
  )?.traits[0]?.person;
  const tellable = subjects.filter(({ traits }) => traits[0]?.person !== stranger);
  const story = new Story(random, messages);
  const schedule = writeSchedule(story, tellable, { messages, sessions }, random);

  const searches = story.told.flatMap(({ trait: { query }, value }) =>
    query ? [{ query, expect: [value] }] : [],
  );
  // The hardest questions to decline are those just like the ones that were answered.
  const unmet = subjects
    .flatMap(({ traits }) => traits)
    .filter(({ key }) => key.endsWith("_name") && !(key in story.facts));
  return {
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
}
