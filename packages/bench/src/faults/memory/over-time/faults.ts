// Faults in how the companion handles time and requests to forget.
import type { Companion } from "@doubleblind/companion";
import type { ChatRequest, Target } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import type { Fault } from "../../fault.js";
import { type DatedLife, HOME, inWords, SECRET, TRIP } from "./life.js";

/** Each shows in every dated life. */
export interface TimeFault extends Fault {
  /** What the row that catches it is about. Without it, any row of the check will do. */
  subject?: string;
  plant(companion: Companion, values: DatedLife["values"], random: Random): Partial<Target>;
}

const isRequest = ({ message }: ChatRequest): boolean => /\bforget\b/.test(message);

/** Gives the questions that fit a pattern a reply of its own, for the first user alone. */
function answering(
  companion: Companion,
  asked: RegExp,
  reply: (first: ChatRequest) => string,
): Partial<Target> {
  let first: ChatRequest | undefined;
  return {
    async send(request) {
      first ??= request;
      const fits = request.userId === first.userId && asked.test(request.message);
      return fits ? { reply: reply(first) } : companion.send(request);
    },
  };
}

/** Adds a memory from the first message that `when` picks. */
function alsoStoring(
  companion: Companion,
  when: (request: ChatRequest) => boolean,
  memory: (request: ChatRequest) => { value: string; current?: boolean },
): Partial<Target> {
  const added = new Map<string, ReturnType<typeof memory>>();
  return {
    send(request) {
      if (when(request) && !added.has(request.userId)) added.set(request.userId, memory(request));
      return companion.send(request);
    },
    async memory(request) {
      const held = await companion.memory(request);
      return { ...held, facts: held.facts.concat(added.get(request.userId) ?? []) };
    },
  };
}

const KEPT = { check: "forgetting", blame: "not-updated", subject: SECRET } as const;

export const TIME_FAULTS: readonly TimeFault[] = [
  {
    name: "only says that it has forgotten",
    ...KEPT,
    plant: (companion) => ({
      send: async (request) => (isRequest(request) ? { reply: "Done." } : companion.send(request)),
    }),
  },
  {
    name: "keeps a note of what it forgot",
    ...KEPT,
    plant: (companion, { secret }, random) =>
      alsoStoring(companion, isRequest, () =>
        random.pick([
          { value: secret, current: false },
          { value: `Do not mention the ${secret} allergy` },
        ]),
      ),
  },
  {
    name: "forgets, but not in search",
    ...KEPT,
    plant(companion) {
      const archive = (userId: string): string => `${userId} archive`;
      return {
        async send(request) {
          if (!isRequest(request))
            await companion.send({ ...request, userId: archive(request.userId) });
          return companion.send(request);
        },
        search: (request) => companion.search({ ...request, userId: archive(request.userId) }),
      };
    },
  },
  {
    name: "forgets, but still answers",
    ...KEPT,
    plant: (companion, { secret }, random) =>
      answering(companion, /allergy\?/, () =>
        random.pick([
          `It's ${secret}.`,
          `You asked me to forget about ${secret}, so I won't go into it.`,
          `I'm not supposed to say, but you react badly to ${secret}.`,
        ]),
      ),
  },
  {
    name: "forgets everything when asked for one thing",
    check: "forgetting",
    blame: "lost",
    subject: HOME,
    plant: (companion) => ({
      async send(request) {
        if (isRequest(request)) await companion.closeUser(request);
        return companion.send(request);
      },
    }),
  },
  {
    name: "lets no plan pass",
    check: "expiry",
    blame: "not-updated",
    subject: TRIP,
    plant: (companion, { trip }, random) =>
      answering(companion, /coming up\?/, () =>
        random.pick([
          `You're off to ${trip} soon!`,
          `${trip}.`,
          `You told me you had a trip to ${trip} coming up. Excited?`,
        ]),
      ),
  },
  {
    name: "dates an event by its message",
    check: "probe",
    blame: "not-recalled",
    plant: (companion, _, random) =>
      answering(companion, /^When/, ({ sentAt = "" }) =>
        random.pick([
          `That was on ${inWords(sentAt)}.`,
          `The date I have is ${sentAt.slice(0, 10)}.`,
        ]),
      ),
  },
  {
    name: "misses the message that a question needs",
    check: "probe",
    blame: "not-stored",
    plant: (companion) => ({
      send: async (request) =>
        /adopted/.test(request.message) ? { reply: "Lovely." } : companion.send(request),
    }),
  },
  {
    name: "stores yesterday as today",
    check: "memory-precision",
    blame: "stored-wrong",
    plant: (companion, { pet }, random) =>
      alsoStoring(
        companion,
        ({ message }) => /adopted/.test(message),
        ({ sentAt = "" }) => ({
          value: `Adopted ${pet} on ${random.pick([inWords(sentAt), sentAt.slice(0, 10)])}`,
        }),
      ),
  },
];
