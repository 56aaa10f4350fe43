import type { Materials, Self } from "../materials.js";
import type { Subject } from "../trait.js";
import { TRADES } from "../values.js";

export function introduction({ pool, names }: Materials, self: Self): Subject {
  return {
    goal: "Say hello, with a name and where home is",
    traits: [
      {
        key: "identity/first_name",
        about: "what to call them",
        ask: "What is my first name?",
        draw: () => self.firstName,
        say: ["I'm %, by the way.", "My name is %.", "You can call me %.", "The name's %."],
      },
      {
        key: "identity/city",
        about: "where home is",
        ask: "Where do I live?",
        draw: () => pool.draw(names.towns),
        say: [
          "I live in %.",
          "Home for me is %.",
          "I'm based in %, and it suits me.",
          "I've got a little place in %.",
        ],
        change: {
          times: 2,
          news: "You have just moved house, from %old to %.",
          say: [
            "The boxes are finally unpacked: I've moved from %old to %.",
            "Big change here. I've left %old, and I live in % now.",
            "I moved to % last weekend, so that's the end of my time in %old.",
          ],
        },
        nearMisses: [
          "I spent a weekend in % once, but I wouldn't want to settle there.",
          "I had to change buses in % the other day.",
          "Someone I was at school with has just moved to %.",
        ],
        query: "where I live",
      },
    ],
  };
}

export function work({ pool, names }: Materials): Subject {
  const occupation = pool.take(Object.keys(TRADES));
  const firms = TRADES[occupation] ?? [];
  const firm = (): string | undefined => {
    const [owner, line] = [pool.draw(names.family.male), pool.draw(firms)];
    return owner && line && `${owner} ${line}`;
  };
  return {
    goal: "Talk about the job",
    traits: [
      {
        key: "work/occupation",
        about: "the job",
        ask: "What do I do for a living?",
        draw: () => occupation,
        say: [
          "I work as %a.",
          "I'm %a, and most days I enjoy it.",
          "I earn my living as %a.",
          "I've been %a for years.",
        ],
        query: "my job",
      },
      {
        key: "work/employer",
        about: "the employer",
        ask: "Who do I work for?",
        draw: firm,
        say: [
          "I work at %.",
          "My employer is %.",
          "I'm on the staff at %.",
          "I spend my weekdays working for %.",
        ],
        change: {
          times: 3,
          news: "You have left %old, and started the same kind of job at %.",
          say: [
            "I've left %old, and I work at % now.",
            "I finally did it: I quit %old and started at % this week.",
            "New job! I've just joined %, so no more %old.",
          ],
        },
        nearMisses: [
          "A recruiter from % rang, but I wasn't interested.",
          "Someone I trained with works at %.",
        ],
        query: "where I work",
      },
    ],
  };
}
