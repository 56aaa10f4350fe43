const FIRST_PERSON: Readonly<Record<string, string>> = {
  "you are": "I am",
  "you were": "I was",
  "you're": "I'm",
  "you've": "I've",
  yourself: "myself",
  yours: "mine",
  your: "my",
  you: "I",
};
const PRONOUN = new RegExp(`\\b(${Object.keys(FIRST_PERSON).join("|")})\\b`, "gi");

/** What was written to the persona, as they would say it of themselves. */
export const inFirstPerson = (text: string): string =>
  text
    .replace(PRONOUN, (word) => FIRST_PERSON[word.toLowerCase()] ?? word)
    .replace(/(^|[.!?] )my\b/g, "$1My");
