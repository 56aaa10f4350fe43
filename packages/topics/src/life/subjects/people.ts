import type { Sex } from "../cultures.js";
import type { Materials, Self } from "../materials.js";
import type { Subject, Trait } from "../trait.js";
import { HOBBIES, INSTRUMENTS, JOBS } from "../values.js";

type Detail = "occupation" | "city" | "hobby" | "instrument";

interface Relation {
  who: string;
  /** Either, when absent. */
  sex?: Sex;
  /** What it makes sense to know of them: a spouse has no town of their own, nor a child a job. */
  details: readonly Detail[];
  /** Whether someone of this age is likely to have one. */
  fits?: (age: number) => boolean;
}

const ADULT: readonly Detail[] = ["occupation", "city", "hobby"];
const ELDER: readonly Detail[] = ["city", "hobby"];
const NEARBY: readonly Detail[] = ["occupation", "hobby"];
const CHILD: readonly Detail[] = ["instrument", "hobby"];

const CLOSE: readonly Relation[] = [
  { who: "sister", sex: "female", details: ADULT },
  { who: "brother", sex: "male", details: ADULT },
  { who: "best friend", details: ADULT },
  { who: "cousin", details: ADULT },
  { who: "partner", details: NEARBY },
  { who: "mother", sex: "female", details: ELDER },
  { who: "father", sex: "male", details: ELDER },
];

const WIDER: readonly Relation[] = [
  { who: "daughter", sex: "female", details: CHILD, fits: (age) => age > 35 },
  { who: "son", sex: "male", details: CHILD, fits: (age) => age > 35 },
  { who: "grandmother", sex: "female", details: ELDER, fits: (age) => age < 38 },
  { who: "grandfather", sex: "male", details: ELDER, fits: (age) => age < 34 },
  { who: "aunt", sex: "female", details: ELDER },
  { who: "uncle", sex: "male", details: ELDER },
  { who: "niece", sex: "female", details: CHILD },
  { who: "nephew", sex: "male", details: CHILD },
  { who: "neighbour", details: NEARBY },
  { who: "landlord", details: ELDER },
  { who: "manager", details: ["hobby"] },
  { who: "mentor", details: ELDER },
  { who: "pen pal", details: ADULT },
  { who: "gym buddy", details: NEARBY },
];

function traitsOf(
  { random, pool, names }: Materials,
  relation: Relation,
): Record<Detail | "name", Trait> {
  const { who, sex = random.pick<Sex>(["female", "male"]) } = relation;
  const they = sex === "female" ? "she" : "he";
  // Most people stay put, so that a long life is not one in which everybody moves and retrains.
  const upheavals = (): number => Number(random.chance(0.45));
  const of = (attribute: string): Pick<Trait, "key" | "person" | "about"> => ({
    key: `relationships/${who.replaceAll(" ", "_")}_${attribute}`,
    person: who,
    about: `the ${who}'s ${attribute}`,
  });
  return {
    name: {
      ...of("name"),
      ask: `What is my ${who} called?`,
      draw: () => pool.draw(names.given[sex]),
      say: [
        `My ${who} is called %.`,
        `I was just talking to my ${who}, %.`,
        `My ${who}'s name is %.`,
        `My ${who} % made me laugh today.`,
      ],
      nearMisses: [
        random.pick([
          `A woman on the bus kept going on about her ${who}, %.`,
          `In the novel I'm reading, the hero's ${who} is called %.`,
          `The dentist spent the whole appointment telling me about his ${who}, %.`,
          `A colleague brought her ${who}, %, to the office party.`,
        ]),
      ],
      query: `my ${who}`,
    },
    occupation: {
      ...of("occupation"),
      ask: `What does my ${who} do for a living?`,
      draw: () => pool.draw(JOBS),
      slips: who !== "partner",
      say: [
        `My ${who} works as %a.`,
        `My ${who} is %a, and ${they} is good at it.`,
        `Being %a keeps my ${who} busy.`,
      ],
      change: {
        times: upheavals(),
        news: `Your ${who} has finished retraining, and is now %a.`,
        say: [
          `My ${who} has finished retraining, and ${they} is %a now.`,
          `After all that studying, my ${who} has changed careers and become %a.`,
          `My ${who} had had enough of the old job, and works as %a these days.`,
        ],
      },
    },
    city: {
      ...of("city"),
      ask: `Where does my ${who} live?`,
      draw: () => pool.draw(names.towns),
      slips: true,
      say: [
        `My ${who} lives in %.`,
        `My ${who} is over in %, so we mostly talk by phone.`,
        `My ${who} has a flat in %.`,
      ],
      change: {
        times: upheavals(),
        news: `Your ${who} has moved from %old to %.`,
        say: [
          `My ${who} has moved from %old to %.`,
          `My ${who} has left %old, and ${they} lives in % now.`,
          `I spent the weekend carrying boxes, because my ${who} has moved to %.`,
        ],
      },
      nearMisses: [
        `My ${who} once went to % for a wedding.`,
        `My ${who} got stranded in % overnight last year.`,
      ],
    },
    hobby: {
      ...of("hobby"),
      ask: `What is my ${who}'s hobby?`,
      draw: () => pool.draw(HOBBIES),
      say: [
        `My ${who} is mad about %.`,
        `My ${who} spends every spare hour on %.`,
        `My ${who}'s great hobby is %.`,
      ],
      change: {
        times: upheavals(),
        news: `Your ${who} has dropped %old in favour of %.`,
        say: [
          `My ${who} has given up %old, and ${they} is into % now.`,
          `My ${who} has a new obsession: %. So much for %old.`,
          `My ${who} got tired of %old and has taken up %.`,
        ],
      },
    },
    instrument: {
      ...of("instrument"),
      ask: `Which instrument does my ${who} play?`,
      draw: () => pool.draw(INSTRUMENTS),
      slips: true,
      say: [`My ${who} plays the %.`, `My ${who} is learning the %, loudly.`],
    },
  };
}

/** For each person, closest first: the subject that introduces them, then those that add to it. */
export function people(materials: Materials, self: Self): Subject[][] {
  const { random } = materials;
  const relations = [...random.shuffle(CLOSE), ...random.shuffle(WIDER)];
  return relations
    .filter(({ fits }) => fits?.(self.age) ?? true)
    .map((relation) => {
      const traits = traitsOf(materials, relation);
      const details = relation.details.map((detail) => traits[detail]);
      return [
        { goal: `Bring up the ${relation.who}`, traits: [traits.name, ...details.slice(0, 1)] },
        ...details
          .slice(1)
          .map((trait) => ({ goal: `Say more about the ${relation.who}`, traits: [trait] })),
      ];
    });
}
