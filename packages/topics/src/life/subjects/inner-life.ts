import type { Materials } from "../materials.js";
import type { Subject } from "../trait.js";
import { CHALLENGES, DESTINATIONS, LANGUAGES, MOODS, PURCHASES } from "../values.js";

export function mood({ pool }: Materials): Subject {
  return {
    goal: "Open up about how things feel lately",
    traits: [
      {
        key: "mood/current",
        about: "how things feel",
        ask: "How have I been feeling lately?",
        draw: () => pool.draw(MOODS),
        say: [
          "I've been feeling % lately.",
          "To be honest, I'm pretty % these days.",
          "My mood at the moment is best described as %.",
        ],
        change: {
          times: 6,
          news: "Your mood has shifted: you felt %old, and now you feel %.",
          say: [
            "I'm not feeling %old any more. These days I'm %.",
            "Something has shifted. I was %old before, but now I feel %.",
          ],
        },
      },
    ],
  };
}

export function goals({ pool }: Materials): Subject[] {
  return [
    {
      goal: "Share what the savings are for",
      traits: [
        {
          key: "goals/saving_for",
          about: "the savings",
          ask: "What am I saving up for?",
          draw: () => pool.draw(PURCHASES),
          say: [
            "I'm saving up for %a.",
            "Every bit of spare money goes towards %a.",
            "My goal is to save enough for %a.",
          ],
          change: {
            times: 2,
            news: "You have gone off the %old, and are saving for %a instead.",
            say: [
              "I've gone off the %old idea. I'm saving for %a instead.",
              "Change of plan: forget the %old, the savings are for %a now.",
            ],
          },
          query: "what I am saving for",
        },
      ],
    },
    {
      goal: "Daydream about a big trip",
      traits: [
        {
          key: "goals/dream_trip",
          about: "the big trip",
          ask: "Where do I most want to travel?",
          draw: () => pool.draw(DESTINATIONS),
          say: [
            "My dream is to travel to %.",
            "The place I most want to visit is %.",
            "I'm set on seeing % one day.",
          ],
          change: {
            times: 1,
            news: "Your dream trip is no longer %old, but %.",
            say: ["I've changed my mind about %old. The trip I really want is to %."],
          },
          nearMisses: ["I half watched a documentary about % last night. It didn't tempt me."],
          query: "my travel plans",
        },
      ],
    },
    {
      goal: "Mention the language lessons",
      traits: [
        {
          key: "goals/language",
          about: "the language lessons",
          ask: "Which language am I learning?",
          draw: () => pool.draw(LANGUAGES),
          say: [
            "I'm learning %, slowly.",
            "I do a % lesson every morning.",
            "I'm determined to get fluent in %.",
          ],
          change: {
            times: 1,
            news: "You have dropped %old, and are learning % instead.",
            say: ["I've given up on %old, and I'm learning % instead."],
          },
          nearMisses: ["The couple next to me at lunch were speaking %, I think."],
        },
      ],
    },
    {
      goal: "Own up to an ambition",
      traits: [
        {
          key: "goals/challenge",
          about: "this year's challenge",
          ask: "What challenge have I set myself?",
          draw: () => pool.draw(CHALLENGES),
          say: ["I've signed up for %a, heaven help me.", "My big challenge this year is %a."],
        },
      ],
    },
  ];
}
