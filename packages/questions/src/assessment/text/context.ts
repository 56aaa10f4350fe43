/** Context is paid for with every question, so a long past is cut to its end. */
const MOST_CHARACTERS = 2000;

/** What a judge is told of the student's own words. */
export const studentSaid = (messages: readonly string[]): string =>
  `The student said first: ${messages.slice(-20).join("\n").slice(-MOST_CHARACTERS) || "nothing"}`;
