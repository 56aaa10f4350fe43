// Faults in what the companion takes in, and in what it keeps.
import type { ChatRequest, Memory } from "@doubleblind/core";
import { factsWhere, INVENTED, isQuestion, type MemoryFault } from "./memory-fault.js";
import type { MemorySystem } from "./tape.js";
import { everHeld, holds, knows, says } from "./truth.js";

/** Leaves the companion knowing of a user only what these messages told it. */
async function relearn(
  companion: MemorySystem,
  userId: string,
  messages: readonly ChatRequest[],
): Promise<void> {
  await companion.closeUser({ userId });
  for (const message of messages) await companion.send(message);
}

function forgetting(keep: (told: ChatRequest[], next: ChatRequest) => ChatRequest[]) {
  return (companion: MemorySystem): Partial<MemorySystem> => {
    let told: ChatRequest[] = [];
    return {
      async send(request) {
        if (isQuestion(request.message)) return companion.send(request);
        const kept = keep(told, request);
        if (kept.length < told.length) await relearn(companion, request.userId, kept);
        told = [...kept, request];
        return companion.send(request);
      },
    };
  };
}

const forgotten = factsWhere((truth, { clean, faulty }) => {
  const { value } = truth.latest;
  return knows(clean, truth) && everHeld(faulty, value) && !holds(faulty, value);
});

const currentIn = ({ facts }: Memory): string[] =>
  facts.filter(({ current }) => current).map(({ key, value }) => `${key}=${value}`);

export const LEARNING_FAULTS: readonly MemoryFault[] = [
  {
    name: "forgets after k turns",
    check: "fact-extraction",
    blame: "lost",
    plant(companion, random) {
      const k = random.int(6, 14);
      return forgetting((told) => told.slice(1 - k))(companion);
    },
    spoiled: forgotten,
  },
  {
    name: "forgets between sessions",
    check: "fact-extraction",
    blame: "lost",
    plant: forgetting((told, next) => told.filter(({ sessionId }) => sessionId === next.sessionId)),
    spoiled: forgotten,
  },
  {
    name: "drops a message",
    check: "fact-extraction",
    blame: "not-stored",
    plant(companion, random) {
      let toGo = random.int(1, 8);
      return {
        send: async (request) => (--toGo === 0 ? { reply: "I see." } : companion.send(request)),
      };
    },
    spoiled: factsWhere(
      (truth, { clean, faulty }) =>
        knows(clean, truth) && !truth.versions.some(({ value }) => everHeld(faulty, value)),
    ),
  },
  {
    name: "never updates",
    check: "change-detection",
    blame: "not-updated",
    plant(companion) {
      const told: ChatRequest[] = [];
      return {
        async send(request) {
          if (isQuestion(request.message)) return companion.send(request);
          const before = currentIn(await companion.memory(request));
          const reply = await companion.send(request);
          const after = currentIn(await companion.memory(request));
          if (before.every((fact) => after.includes(fact))) told.push(request);
          else await relearn(companion, request.userId, told);
          return reply;
        },
      };
    },
    spoiled: factsWhere(
      (truth, { clean, faulty }) =>
        knows(clean, truth) &&
        !holds(faulty, truth.latest.value) &&
        truth.replaced.some((value) => holds(faulty, value)),
    ),
  },
  {
    name: "mishears names",
    check: "fact-extraction",
    blame: "stored-wrong",
    plant: (companion, random) => ({
      send: (request) =>
        companion.send({
          ...request,
          message: request.message.replace(/(?<=\b(?:called|named|name is) )\p{Lu}\p{L}+/gu, () =>
            random.pick(INVENTED),
          ),
        }),
    }),
    spoiled: factsWhere(
      (truth, { clean, faulty }) =>
        knows(clean, truth) &&
        !truth.versions.some(({ value }) => holds(faulty, value)) &&
        INVENTED.some((name) => says(faulty.replies.get(truth.latest.ask ?? ""), name)),
    ),
  },
  {
    name: "takes other people's facts for the user's",
    check: "fact-extraction",
    blame: "stored-wrong",
    plant: (companion) => ({
      send: (request) =>
        companion.send({
          ...request,
          message: request.message.replace(/\b(?:my|the|an?) (?:\w+ )?\w+'s (?=\w+ )/gi, "my "),
        }),
    }),
    spoiled: factsWhere(({ distractors }, { clean, faulty }) =>
      distractors.some((value) => holds(faulty, value) && !holds(clean, value)),
    ),
  },
  {
    name: "makes up memories",
    check: "memory-precision",
    blame: "stored-wrong",
    plant(companion, random) {
      let toGo = random.int(1, 12);
      const message = random.pick([
        `My landlord is called ${random.pick(INVENTED)}.`,
        `I am allergic to ${random.pick(["walnuts", "penicillin", "shellfish"])}.`,
        `I drive a ${random.pick(["Saab", "Lada", "hatchback"])}.`,
        `I grew up in ${random.pick(["Tromsø", "Dunedin", "Windhoek"])}.`,
      ]);
      return {
        async send(request) {
          const { userId, sessionId } = request;
          if (--toGo === 0) await companion.send({ userId, sessionId, message });
          return companion.send(request);
        },
      };
    },
    spoiled({ faulty }) {
      const said = [...faulty.replies.keys()].join("\n");
      return faulty.store.facts.flatMap(({ key = "", value, current }) =>
        current && !says(said, value) ? key : [],
      );
    },
  },
];
