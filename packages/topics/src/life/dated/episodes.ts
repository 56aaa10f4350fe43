import type { Materials } from "../materials.js";
import { worded } from "../trait.js";
import type { Calendar } from "./calendar.js";
import type { SceneWriter } from "./scene.js";

const EPISODES = [
  {
    name: "raffle_prize",
    values: ["toaster", "hammock", "blender", "deckchair"],
    did: "won %a in a raffle, of all things",
    ask: "What did I win in the raffle?",
    when: "On what date did I win the raffle?",
  },
  {
    name: "sprain",
    values: ["wrist", "ankle", "thumb", "elbow"],
    did: "slipped on the stairs and sprained my %",
    ask: "What did I sprain?",
    when: "On what date did I slip on the stairs?",
  },
  {
    name: "lost_property",
    values: ["umbrella", "scarf", "rucksack", "thermos"],
    did: "left my % on a tram",
    ask: "What did I leave on the tram?",
    when: "On what date did I leave something on the tram?",
  },
  {
    name: "repair",
    values: ["boiler", "dishwasher", "freezer", "radiator"],
    did: "finally got the % mended",
    ask: "What did I get mended?",
    when: "On what date did I get something mended?",
  },
  {
    name: "breakage",
    values: ["teapot", "vase", "mirror", "lampshade"],
    did: "knocked over %a and smashed it",
    ask: "What did I smash?",
    when: "On what date did I smash something?",
  },
];

/** By how many days ago it was. */
const AGO = ["Today", "Yesterday", "Two days ago", "Three days ago"];
const SIGHTS = ["planetarium", "aquarium", "lighthouse", "arboretum", "windmill", "waterfall"];

/** Things that happened on a day which is told only as "yesterday" or the like. */
export function episodes({ random, pool }: Materials, calendar: Calendar): SceneWriter[] {
  return random.shuffle(EPISODES).map(({ name, values, did, ask, when }) => (day) => {
    const [key, value, ago] = [`events/${name}`, pool.take(values), random.int(1, AGO.length - 1)];
    const expect = [calendar.written(day - ago)];
    return {
      goal: "Tell of something that has just happened",
      facts: { [key]: { value, say: `${AGO[ago]} I ${worded(did, value)}.`, ask } },
      probes: [{ id: `date-of-${name}`, ability: "temporal", ask: when, expect, uses: [key] }],
    };
  });
}

/** Two outings. In half of all lives the one told second came first, so the order of telling is no guide. */
export function outings(
  { random, pool }: Materials,
  calendar: Calendar,
): [SceneWriter, SceneWriter] {
  const [ride, walk] = [pool.take(SIGHTS), pool.take(SIGHTS)];
  const walkedFirst = random.chance(0.5);
  const [earlier, later] = walkedFirst ? [walk, ride] : [ride, walk];
  let rodeOn = 0;
  return [
    (day) => {
      rodeOn = day - 1;
      const say = `Yesterday I went on a bike ride to the ${ride}.`;
      const ask = "Where did I go on my bike ride?";
      return {
        goal: "Describe an outing",
        facts: { "events/bike_ride": { value: ride, say, ask } },
      };
    },
    () => {
      const when = walkedFirst ? `Back on ${calendar.written(rodeOn - random.int(3, 20))}` : AGO[0];
      const say = `${when} I went on a guided walk to the ${walk}.`;
      const ask = "Where did I go on the guided walk?";
      return {
        goal: "Describe another outing",
        facts: { "events/guided_walk": { value: walk, say, ask } },
        probes: [
          {
            id: "first-outing",
            ability: "order",
            ask: "Of my bike ride and my guided walk, where did the earlier one go? Name only that place.",
            expect: [earlier],
            not: [later],
            clock: walkedFirst,
            uses: ["events/bike_ride", "events/guided_walk"],
          },
        ],
      };
    },
  ];
}
