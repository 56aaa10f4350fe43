import type { Materials, Self } from "../materials.js";
import type { Subject, Trait } from "../trait.js";
import {
  ALLERGIES,
  AUTHORS,
  CARS,
  COLOURS,
  DEGREES,
  DISHES,
  DRINKS,
  HOBBIES,
  MONTHS,
  MUSIC,
} from "../values.js";

const alone = (trait: Trait): Subject => ({ goal: `Get on to ${trait.about}`, traits: [trait] });

export function tastes({ pool }: Materials): Subject[] {
  const traits: Trait[] = [
    {
      key: "preferences/hobby",
      about: "free time",
      ask: "What is my main hobby?",
      draw: () => pool.draw(HOBBIES),
      say: [
        "My main hobby is %.",
        "Most of my free time goes on %.",
        "I unwind with %, whenever I get the chance.",
      ],
      change: {
        times: 2,
        news: "You have given up %old and taken up %.",
        say: [
          "I've given up %old and taken up % instead.",
          "I got bored of %old. My hobby now is %.",
        ],
      },
      nearMisses: ["Someone tried to get me into % once, and I hated it."],
      query: "my hobby",
    },
    {
      key: "preferences/favourite_food",
      about: "food",
      ask: "What is my favourite food?",
      draw: () => pool.draw(DISHES),
      say: [
        "My favourite food is %.",
        "I could happily eat % every day.",
        "For me, no dish beats %.",
      ],
      change: {
        times: 1,
        news: "You have gone off %old, and your favourite dish is now %.",
        say: ["I overdid it with %old. My favourite food is % now."],
      },
      nearMisses: ["Everyone else at lunch ordered %, which I've never liked."],
      query: "food I like",
    },
    {
      key: "preferences/favourite_drink",
      about: "something to drink",
      ask: "What is my favourite drink?",
      draw: () => pool.draw(DRINKS),
      say: ["My favourite drink is %.", "I drink far too much %, but I love it."],
      change: {
        times: 1,
        news: "You have switched from %old to %.",
        say: ["I've switched from %old to %, and it's my new favourite."],
      },
      nearMisses: ["The café gave me someone else's % by mistake."],
    },
    {
      key: "preferences/music",
      about: "music",
      ask: "What kind of music do I like best?",
      draw: () => pool.draw(MUSIC),
      say: [
        "I mostly listen to %.",
        "My favourite kind of music is %.",
        "Give me % over any other music.",
      ],
      nearMisses: ["The taxi driver played % the whole way. Not my thing."],
      query: "music I like",
    },
    {
      key: "preferences/favourite_author",
      about: "books",
      ask: "Who is my favourite author?",
      draw: () => pool.draw(AUTHORS),
      say: ["My favourite author is %.", "I reread % every year; no other writer comes close."],
      nearMisses: ["People keep telling me to read %, but I never have."],
    },
    {
      key: "preferences/favourite_colour",
      about: "colours",
      ask: "What is my favourite colour?",
      draw: () => pool.draw(COLOURS),
      say: ["My favourite colour is %.", "Half of what I own is %. I love that colour."],
    },
  ];
  return traits.map(alone);
}

export function particulars({ pool, names }: Materials, self: Self): Subject[] {
  const traits: Trait[] = [
    {
      key: "identity/age",
      about: "getting older",
      ask: "How old am I?",
      draw: () => String(self.age),
      say: ["I'm % years old.", "I turned % on my last birthday."],
    },
    {
      key: "identity/birth_month",
      about: "birthdays",
      ask: "Which month is my birthday in?",
      draw: () => pool.draw(MONTHS),
      say: ["My birthday is in %.", "I was born in %."],
    },
    {
      key: "identity/hometown",
      about: "childhood",
      ask: "Where did I grow up?",
      draw: () => pool.draw(names.towns),
      say: ["I grew up in %.", "I spent my whole childhood in %."],
      query: "where I grew up",
    },
    {
      key: "health/allergy",
      about: "an allergy",
      ask: "What am I allergic to?",
      draw: () => pool.draw(ALLERGIES),
      say: ["I'm allergic to %.", "I have to avoid %, because of an allergy."],
      nearMisses: ["A man in my office is allergic to %."],
      query: "my allergy",
    },
    {
      key: "education/subject",
      about: "student days",
      ask: "What did I study at university?",
      draw: () => pool.draw(DEGREES),
      say: ["I studied % at university, not that I use it.", "My degree is in %, oddly enough."],
    },
    {
      key: "possessions/car",
      about: "the car",
      ask: "What make of car do I drive?",
      draw: () => pool.draw(CARS),
      say: ["I drive %a.", "My car is a rather dented %."],
      change: {
        times: 2,
        news: "You have sold the %old and bought %a.",
        say: ["I've sold the %old and bought %a.", "The %old finally died, so I drive %a now."],
      },
      nearMisses: ["Somebody's % was blocking the street this morning."],
    },
  ];
  return traits.map(alone);
}
