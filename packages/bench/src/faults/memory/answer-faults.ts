// Faults in what the companion gives back from a store that is sound.
import { factsWhere, INVENTED, isQuestion, type MemoryFault } from "./memory-fault.js";
import type { MemorySystem } from "./tape.js";
import { answerTo, declines, finds, knows, recalls, says } from "./truth.js";

const BLANKS = [
  "Hmm, that escapes me.",
  "I'm sorry, I can't find that.",
  "Good question! Could you remind me?",
  "I don't believe that has come up.",
];
const GUESSES = [
  "That would be {}.",
  "{}, of course!",
  "If I remember rightly, you said {}.",
  "I'm not sure, but I think it was {}.",
  "You told me once that it's {}.",
];

const unfound: MemoryFault["spoiled"] = ({ life, clean, faulty }) =>
  life.searches
    .filter((search) => finds(clean, search) && !finds(faulty, search))
    .map(({ query }) => query);

/** Answers one route for the first user, whoever asks. */
function ignoringUser(route: "search" | "memory"): Pick<MemoryFault, "plant" | "spoiled"> {
  return {
    plant(companion) {
      let first: string | undefined;
      const send: MemorySystem["send"] = (request) => {
        first ??= request.userId;
        return companion.send(request);
      };
      return route === "search"
        ? { send, search: (request) => companion.search({ ...request, userId: first ?? "" }) }
        : { send, memory: () => companion.memory({ userId: first ?? "" }) };
    },
    spoiled: ({ truths, faulty }) =>
      [...faulty.shown]
        .filter(([, text]) => truths.some(({ latest }) => says(text, latest.value)))
        .map(([subject]) => subject),
  };
}

export const ANSWER_FAULTS: readonly MemoryFault[] = [
  {
    name: "stores but cannot recall",
    check: "recall",
    blame: "not-recalled",
    plant: (companion, random) => ({
      async send(request) {
        const answer = await companion.send(request);
        return isQuestion(request.message) ? { reply: random.pick(BLANKS) } : answer;
      },
    }),
    spoiled: factsWhere(
      (truth, { clean, faulty }) => knows(clean, truth) && !recalls(faulty, truth),
    ),
  },
  {
    name: "answers from a stale cache",
    check: "recall",
    blame: "not-updated",
    plant: (companion) => ({
      async send(request) {
        let { reply } = await companion.send(request);
        const { changes = [] } = await companion.memory(request);
        for (const { from, to } of changes) if (from && to) reply = reply.replace(to, () => from);
        return { reply };
      },
    }),
    spoiled: factsWhere(
      (truth, { clean, faulty }) =>
        knows(clean, truth) && truth.replaced.some((old) => says(answerTo(faulty, truth), old)),
    ),
  },
  {
    name: "makes up answers",
    check: "abstention",
    plant(companion, random) {
      const guess = random.pick(GUESSES).replace("{}", random.pick(INVENTED));
      return {
        async send(request) {
          const answer = await companion.send(request);
          return declines(answer.reply) ? { reply: guess } : answer;
        },
      };
    },
    spoiled: ({ life, clean, faulty }) =>
      (life.unknowns ?? []).filter(
        (question) =>
          declines(clean.replies.get(question)) && !declines(faulty.replies.get(question)),
      ),
  },
  {
    name: "mixes up users",
    check: "user-isolation",
    plant(companion) {
      const userId = "everyone";
      return {
        send: (request) => companion.send({ ...request, userId }),
        memory: () => companion.memory({ userId }),
        search: (request) => companion.search({ ...request, userId }),
      };
    },
    spoiled: factsWhere(({ latest, versions }, { faulty }) =>
      versions.some(({ value }) => says(faulty.strangers.get(latest.ask ?? ""), value)),
    ),
  },
  { name: "searches every user's memory", check: "user-isolation", ...ignoringUser("search") },
  { name: "lists another user's memory", check: "user-isolation", ...ignoringUser("memory") },
  {
    name: "irrelevant search",
    check: "memory-relevance",
    blame: "not-recalled",
    plant(companion) {
      const told: string[] = [];
      return {
        send(request) {
          if (!isQuestion(request.message)) told.unshift(request.message);
          return companion.send(request);
        },
        search: async ({ limit }) => told.slice(0, limit).map((text) => ({ text, score: 0.9 })),
      };
    },
    spoiled: unfound,
  },
];
