import { wordSet } from "../language/words.js";

export const MOODS = wordSet(`happy sad anxious nervous worried stressed excited thrilled tired calm
  exhausted lonely angry frustrated overwhelmed relieved hopeful optimistic content proud scared upset
  depressed miserable cheerful delighted restless relaxed confident homesick grateful bored drained
  gloomy uneasy tense energised energized motivated furious terrified heartbroken elated apprehensive`);

export const INSTRUMENTS = wordSet(`piano guitar violin viola cello bass drums flute clarinet oboe
  saxophone trumpet trombone harp ukulele banjo accordion organ sitar oud harmonica mandolin bassoon`);

export const SPORTS =
  wordSet(`football soccer tennis rugby cricket basketball netball volleyball golf
  hockey badminton squash baseball handball padel pickleball lacrosse`);

export const DRINKS =
  wordSet(`tea coffee espresso cappuccino latte cocoa chai matcha juice beer wine
  cider lemonade water milk`);

const JOBS = wordSet(`nurse chef cook vet pilot judge coach architect midwife surgeon mechanic medic
  paramedic student analyst agent guide clerk poet model nanny priest secretary athlete detective
  attorney accountant consultant assistant attendant pharmacist executive manager lead head guard
  courier tailor barista apprentice intern dev rep captain sommelier comedian notary diplomat`);
const NOT_JOBS = wordSet(`beginner lover believer owner member mother father sister brother daughter
  sucker stranger loner dreamer worrier overthinker sleeper drinker eater reader runner swimmer walker
  hiker gamer smoker riser perfectionist optimist pessimist realist tourist cyclist vegetarian visitor
  pescatarian disaster neighbor partner newcomer learner listener woman human man winner monster`);

/** Whether a noun phrase names a job, going by its last word. */
export function isOccupation(phrase: string): boolean {
  const head =
    phrase
      .toLowerCase()
      .replace(/ of .*/, "")
      .split(" ")
      .at(-1) ?? "";
  if (NOT_JOBS.has(head) || /^(?:bit|little|lot|big|huge)\b/.test(phrase)) return false;
  return (
    JOBS.has(head) ||
    /\b(?:GP|PA|DJ|QA|C[A-Z]O)$/.test(phrase) ||
    /\p{L}{2}(?:er|or|ist|ian|smith|wright|man|ess|eur)$/u.test(head)
  );
}
