import type { Materials } from "../materials.js";
import { worded } from "../trait.js";
import type { Calendar } from "./calendar.js";
import type { SceneWriter } from "./scene.js";

const PLANS = [
  {
    name: "show",
    values: ["ballet", "circus", "pantomime", "rodeo"],
    say: "I've got tickets for the %",
    ask: "What show do I have coming up?",
  },
  {
    name: "workshop",
    values: ["glassblowing", "upcycling", "sourdough", "enamelling"],
    say: "I'm booked on %a workshop",
    ask: "What workshop do I have coming up?",
  },
  {
    name: "appointment",
    values: ["chiropodist", "osteopath", "acupuncturist", "hygienist"],
    say: "I have an appointment with the %",
    ask: "Who do I have an appointment coming up with?",
  },
  {
    name: "delivery",
    values: ["wardrobe", "mattress", "sofa", "sideboard"],
    say: "I'm having %a delivered",
    ask: "What delivery am I waiting for?",
  },
];

/** Plans for a named day. Every other one, from the first, is over when the life ends. */
export function plans({ random, pool }: Materials, calendar: Calendar): SceneWriter[] {
  const { lastDay } = calendar;
  return random.shuffle(PLANS).map(({ name, values, say, ask }, index) => (day) => {
    const passes = index % 2 === 0 && day < lastDay;
    const due = passes
      ? Math.min(day + random.int(2, 21), lastDay - 1)
      : lastDay + random.int(2, 21);
    const value = pool.take(values);
    const told = `${worded(say, value)} on ${calendar.written(due)}.`;
    return {
      goal: "Mention something in the diary",
      facts: { [`plans/${name}`]: { value, say: told, ask, until: calendar.iso(due) } },
    };
  });
}
