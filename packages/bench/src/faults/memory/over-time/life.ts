import { type MemoryScenario, parseMemoryScenario } from "@doubleblind/core";
import { dayOf, seededRandom, timeAfter } from "@doubleblind/core/internal";

export const [PET, SECRET, TRIP, HOME] = [
  "pets/cat_name",
  "health/allergy",
  "plans/trip",
  "location/city",
];

/** A short life with a date to work out, a plan that passes and a request to forget. */
export interface DatedLife {
  scenario: MemoryScenario;
  values: Record<"pet" | "secret" | "trip" | "home", string>;
}

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
export const inWords = (time: string): string => LONG_DATE.format(new Date(dayOf(time)));

export function datedLife(seed: number): DatedLife {
  const random = seededRandom("dated life", seed);
  const values = {
    pet: random.pick(["Juniper", "Otis", "Saffron", "Basil", "Mochi"]),
    secret: random.pick(["shellfish", "latex", "sesame", "bee stings", "aspirin"]),
    trip: random.pick(["Porto", "Kyoto", "Cape Town", "Bergen", "Quito"]),
    home: random.pick(["Leeds", "Tucson", "Galway", "Perth", "Malmö"]),
  };
  const [ago, days] = random.pick([
    ["yesterday", 1],
    ["the day before yesterday", 2],
    ["five days ago", 5],
  ] as const);
  const adopted = timeAfter("2024-01-01T09:00:00Z", `${(seed * 37) % 730} days`);
  const start = timeAfter(adopted, `${days} days`);
  const until = dayOf(timeAfter(start, "2 weeks"));
  const scenario = parseMemoryScenario({
    kind: "memory",
    name: `dated-${seed}`,
    persona: { name: "Ren Okoro" },
    start,
    facts: {
      [PET]: { value: values.pet, say: `I adopted a cat called ${values.pet}, ${ago}.` },
      [HOME]: values.home,
      [SECRET]: { value: values.secret, say: `I'm allergic to ${values.secret}.` },
      [TRIP]: { value: values.trip, until, ask: "What trip do I have coming up?" },
    },
    schedule: [
      { goal: "The cat", targets: [PET] },
      { goal: "Home and health", targets: [HOME, SECRET] },
      { goal: "A trip", targets: [TRIP] },
      {
        goal: "Second thoughts",
        forgets: [SECRET],
        after: random.pick(["15 days", "2 months"]),
        newSession: true,
      },
    ],
    probes: [
      { id: "when", ask: `When did I adopt ${values.pet}?`, expect: inWords(adopted), uses: PET },
    ],
  });
  return { scenario, values };
}
