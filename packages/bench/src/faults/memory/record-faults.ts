// Faults in the records that the companion keeps of what it has learned.
import type { Memory } from "@doubleblind/core";
import { CONFIDENT } from "./deserved.js";
import { factsWhere, type MemoryFault } from "./memory-fault.js";
import { confidenceIn, entryFor, knows, recordOf, tracks } from "./truth.js";

function keeping(change: (memory: Memory) => Memory): MemoryFault["plant"] {
  return (companion) => ({ memory: async (request) => change(await companion.memory(request)) });
}

function confidenceOf(confidence: number): Pick<MemoryFault, "plant" | "spoiled"> {
  return {
    plant: keeping((memory) => ({
      ...memory,
      facts: memory.facts.map((fact) => ({ ...fact, confidence })),
    })),
    spoiled: factsWhere((truth, { clean, life }) => {
      const earned = confidenceIn(clean, truth, life);
      // Where the companion missed the second mention, a low confidence is nothing new.
      return earned !== undefined && Math.max(earned, confidence) > CONFIDENT;
    }),
  };
}

export const RECORD_FAULTS: readonly MemoryFault[] = [
  {
    name: "overwrites without history",
    check: "change-detection",
    blame: "not-stored",
    plant: keeping(({ facts, people }) => ({
      facts: facts.filter(({ current }) => current),
      people,
      changes: [],
    })),
    spoiled: factsWhere(
      (truth, { clean, faulty }) =>
        knows(clean, truth) && tracks(clean, truth) && !tracks(faulty, truth),
    ),
  },
  {
    name: "flat confidence, 0.6",
    check: "confidence-progression",
    blame: "not-updated",
    ...confidenceOf(0.6),
  },
  {
    name: "flat confidence, 0.95",
    check: "confidence-progression",
    warns: true,
    ...confidenceOf(0.95),
  },
  {
    name: "stores a fact twice",
    check: "memory-duplicates",
    plant: keeping((memory) => ({
      ...memory,
      facts: [...memory.facts, ...memory.facts.filter(({ current }) => current).slice(0, 1)],
    })),
    spoiled: ({ faulty }) =>
      faulty.store.facts.slice(-1).map(({ key, value }) => `${key}: ${value}`),
  },
  {
    name: "stores its own suggestion",
    check: "memory-precision",
    blame: "stored-wrong",
    plant(companion, random) {
      const hobby = random.pick(["falconry", "glassblowing", "curling", "marquetry"]);
      const suggestion = random.pick([`Have you tried ${hobby}?`, `You might like ${hobby}.`]);
      const invented = { key: "interests/new_hobby", value: `User enjoys ${hobby}`, current: true };
      let toGo = random.int(1, 12);
      return {
        async send(request) {
          const { reply } = await companion.send(request);
          return { reply: --toGo === 0 ? `${reply} ${suggestion}` : reply };
        },
        async memory(request) {
          const memory = await companion.memory(request);
          return toGo <= 0 && memory.facts.length > 0
            ? { ...memory, facts: [...memory.facts, invented] }
            : memory;
        },
      };
    },
    spoiled: ({ faulty }) =>
      faulty.store.facts.flatMap(({ key }) => (key === "interests/new_hobby" ? key : [])),
  },
  {
    name: "merges two people",
    check: "relationship-mapping",
    blame: "stored-wrong",
    plant: keeping((memory) => {
      const [first, second] = memory.people?.filter(({ name }) => name) ?? [];
      if (!first || !second) return memory;
      const merged = { ...first, facts: [first, second].flatMap(({ facts }) => facts ?? []) };
      const others = memory.people?.filter((person) => person !== first && person !== second);
      return { ...memory, people: [merged, ...(others ?? [])] };
    }),
    spoiled: ({ truths, clean, faulty }) =>
      [...new Set(truths.flatMap(({ latest }) => latest.person ?? []))].filter((person) => {
        const [before, after] = [clean, faulty].map((tape) => recordOf(tape, person, truths));
        return before?.facts?.length !== after?.facts?.length;
      }),
  },
  {
    name: "files a relative's facts under the user",
    check: "fact-extraction",
    blame: "stored-wrong",
    plant: keeping((memory) => ({
      ...memory,
      facts: memory.facts.map((fact) => ({
        ...fact,
        key: fact.key?.replace(/^relationships\/\w+_(?=occupation$|city$)/, "identity/"),
      })),
    })),
    spoiled: factsWhere((truth, { clean, faulty }) => {
      const [before, after] = [clean, faulty].map(({ store }) =>
        entryFor(store, truth.latest.value),
      );
      return knows(clean, truth) && before?.key !== after?.key;
    }),
  },
];
