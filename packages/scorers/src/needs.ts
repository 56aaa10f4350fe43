import type { Memory, Reply } from "@doubleblind/core";

/** What a target showed when it was sent one message. */
export interface TargetSample {
  reply: Reply;
  memory?: Memory;
  /** Whether it answered a search. */
  search: boolean;
  /** Whether it says that it takes the time from `sentAt`. */
  clock?: boolean;
}

interface Requirement {
  /** Completes "This check needs …". */
  wording: string;
  metBy(sample: TargetSample): unknown;
}

const NEEDS = {
  memory: { wording: "a memory route", metBy: ({ memory }) => memory },
  "memory.people": { wording: "people in its memory", metBy: ({ memory }) => memory?.people },
  "memory.confidence": {
    wording: "confidences in its memory",
    metBy: ({ memory }) => memory?.facts.some(({ confidence }) => confidence !== undefined),
  },
  search: { wording: "a search route", metBy: ({ search }) => search },
  clock: { wording: "the clock capability", metBy: ({ clock }) => clock },
  toolCalls: { wording: "toolCalls, if only an empty list", metBy: ({ reply }) => reply.toolCalls },
  "state.criteria": { wording: "state.criteria", metBy: ({ reply }) => reply.state?.criteria },
  "state.portion": {
    wording: "state.portion",
    metBy: ({ reply }) => reply.state?.portion ?? reply.state?.asking,
  },
  "state.guidance": { wording: "state.guidance", metBy: ({ reply }) => reply.state?.guidance },
} satisfies Record<string, Requirement>;

/** Something beyond a reply that a target may offer. Later releases add to these. */
export type Need = keyof typeof NEEDS;

/** A check, and what the target would have to offer for it not to be skipped. */
export interface Support {
  id: string;
  /** Absent when the target supports the check. */
  needs?: string;
}

export function supportOf({ id, needs }: { id: string; needs?: Need }, of: TargetSample): Support {
  return needs && !NEEDS[needs].metBy(of) ? { id, needs: NEEDS[needs].wording } : { id };
}
