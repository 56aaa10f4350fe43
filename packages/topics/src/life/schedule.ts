import type { Step } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import type { Story } from "./story.js";
import type { Subject } from "./trait.js";
import { SMALL_TALK } from "./values.js";

type Beat = "introduce" | "change" | "correct" | "remention" | "chat";

/** How long a life is. */
export interface Length {
  messages: number;
  sessions: number;
}

/** The introduction, the job and the closest person open every life. */
const OPENING = 3;
/** A session this long ends with a goodbye; a shorter one just breaks off. */
const LONG_SESSION = 8;

/** What each of `count` messages is for. Facts come earlier on the whole, and changes later. */
function beatsFor(count: number, subjects: number, random: Random): Beat[] {
  const share = (part: number, most: number): number => Math.min(most, Math.round(count * part));
  const introductions = share(0.54, subjects) - OPENING;
  const changes = Math.max(1, share(0.13, 45));
  const corrections = share(0.05, 8);
  const spare = count - OPENING - Math.max(0, introductions) - changes - corrections;
  const chats = Math.floor(spare * (count > 100 ? 0.55 : 0.35));

  const spread = (
    beat: Beat,
    times: number,
    from: number,
    to: number,
  ): { beat: Beat; rank: number }[] =>
    Array.from({ length: times }, (_, index) => ({
      beat,
      rank: from + ((to - from) * (index + random.next())) / times,
    }));
  return [
    ...spread("introduce", OPENING, -1, 0),
    ...spread("introduce", introductions, 0, 0.85),
    ...spread("change", changes, 0.25, 1),
    ...spread("correct", corrections, 0.05, 0.6),
    ...spread("remention", spare - chats, 0.1, 1),
    ...spread("chat", chats, 0, 1),
  ]
    .sort((a, b) => a.rank - b.rank)
    .map(({ beat }) => beat);
}

/** The messages that open a later session, and those that say goodbye. */
export function sessionBreaks({ messages, sessions }: Length): {
  opens: Set<number>;
  closes: Set<number>;
} {
  const opens = Array.from(
    { length: sessions - 1 },
    (_, index) => Math.floor(((index + 1) * messages) / sessions) + 1,
  );
  const goodbyes = messages / sessions >= LONG_SESSION ? opens.map((at) => at - 1) : [];
  return { opens: new Set(opens), closes: new Set([...goodbyes, messages]) };
}

/** The messages that neither open the life nor say goodbye. */
export function freeMessages(length: Length): number[] {
  const { closes } = sessionBreaks(length);
  const all = Array.from({ length: length.messages }, (_, index) => index + 1);
  return all.filter((at) => at > OPENING && !closes.has(at));
}

/** Tells the story over `messages` steps, around those that are `taken`. */
export function writeSchedule(
  story: Story,
  subjects: readonly Subject[],
  length: Length,
  random: Random,
  taken: ReadonlyMap<number, Step> = new Map(),
): Step[] {
  const { messages } = length;
  const { opens, closes } = sessionBreaks(length);
  const beats = beatsFor(messages - closes.size - taken.size, subjects.length, random).values();
  const untold = subjects.values();
  const chats = random.shuffle(SMALL_TALK);
  let [slipsOwed, distractorsOwed, chatted] = [0, 0.6, 0];

  const chat = (): Step => ({
    goal: chats[chatted++ % chats.length] ?? "",
    targets: [],
    rementions: [],
  });
  const plan = (beat: Beat, at: number): Step | undefined => {
    if (beat === "change") return story.change(at) ?? story.remention(at);
    if (beat === "introduce") {
      const subject = untold.next().value;
      return subject && story.introduce(subject, at);
    }
    // A correction waits for a recent fact that someone could have got wrong.
    if (beat === "correct") slipsOwed++;
    const correction = slipsOwed > 0 ? story.correct(at) : undefined;
    if (correction) slipsOwed--;
    return correction ?? (beat === "chat" ? undefined : story.remention(at));
  };

  return Array.from({ length: messages }, (_, index) => {
    const at = index + 1;
    const opening = opens.has(at) && { newSession: true };
    if (closes.has(at))
      return {
        goal: "Wrap up and say goodbye",
        targets: [],
        rementions: [],
        ...opening,
        closing: true,
      };
    const step = taken.get(at) ?? plan(beats.next().value ?? "chat", at) ?? chat();
    distractorsOwed += Math.min(1 / 8, 25 / messages);
    if (distractorsOwed >= 1 && story.distract(at)) distractorsOwed--;
    return { ...step, ...opening };
  });
}
