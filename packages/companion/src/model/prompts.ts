import type { ChatMessage } from "@doubleblind/core";

const READING = `List the facts that the message states about its writer and the writer's family, friends and pets.
Answer in JSON: {"facts":[{"about","attribute","value","status"}]}.
about: "me", or a relation such as "brother" or "cat".
attribute: such as name, age, city, occupation, employer, hobby, likes, mood, goal.
value: a few words copied from the message.
status: "now", "past", or "correction" if it mends a mistake.
Leave out wishes, guesses and places that were only visited.`;

// A small model follows examples better than rules.
const EXAMPLES: [message: string, facts: string[][]][] = [
  [
    "I'm Odile, a locksmith. I moved from Ghent to Namur.",
    [
      ["me", "name", "Odile", "now"],
      ["me", "occupation", "locksmith", "now"],
      ["me", "city", "Ghent", "past"],
      ["me", "city", "Namur", "now"],
    ],
  ],
  ["Thanks, that is kind of you.", []],
  [
    "My uncle Bram lives in Delft. I feel proud of him.",
    [
      ["uncle", "name", "Bram", "now"],
      ["uncle", "city", "Delft", "now"],
      ["me", "mood", "proud", "now"],
    ],
  ],
  ["Sorry, my ferret is 6, not 5.", [["ferret", "age", "6", "correction"]]],
];

export function readingPrompt(message: string): ChatMessage[] {
  const examples = EXAMPLES.flatMap(([content, rows]): ChatMessage[] => {
    const facts = rows.map(([about, attribute, value, status]) => ({
      about,
      attribute,
      value,
      status,
    }));
    return [
      { role: "user", content },
      { role: "assistant", content: JSON.stringify({ facts }) },
    ];
  });
  return [{ role: "system", content: READING }, ...examples, { role: "user", content: message }];
}

export function replyInstructions(notes: readonly string[]): string {
  return `You are a friendly companion. Reply to the user in one or two short sentences.
Your notes on the user, addressed to them:
${notes.map((note) => `- ${note}`).join("\n") || "(none)"}
Answer questions about the user from the notes only. If the notes do not say, reply "I don't know that yet."`;
}
