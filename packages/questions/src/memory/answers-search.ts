import type { MemoryScenario } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue, type ValueMatch } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { wordsOf } from "./facts/attributes.js";
import type { UserMessages } from "./text/user-messages.js";

type Search = MemoryScenario["searches"][number];

/** A result that copies more messages than this is the transcript, and no answer to a search. */
const MOST_MESSAGES = 3;

const WRAPPING = new Set(contentWords("user search result query match found memory asked looking"));

/** An echo has the query's very words, and adds none that the user ever said. */
export function isEcho(text: string, { query, expect }: Search, messages: UserMessages): boolean {
  const [asked, given] = [wordsOf(query), wordsOf(text)];
  const sameWords = asked.every((word) => given.includes(word));
  if (!sameWords) return false;
  const named = mentionsValue(query, expect).matched || statesValue(query, expect).matched;
  if (given.length === asked.length) return true;
  const added = contentWords(given.filter((word) => !asked.includes(word)).join(" "));
  const news = added.filter((word) => !WRAPPING.has(word));
  if (!named) return news.length === 0 && !mentionsValue(text, expect).matched;
  const wrapped = added.length > news.length || /[:"“]/.test(text);
  return (
    wrapped && news.filter((word) => messages.hasWord(word)).length * 3 < Math.max(1, news.length)
  );
}

function hitIn(text: string, { expect }: Search, messages: UserMessages): ValueMatch | undefined {
  const stated = statesValue(text, expect);
  if (!stated.matched && stated.reason === "guessed") return undefined;
  const found = stated.matched ? stated : mentionsValue(text, expect);
  const hit =
    found.matched &&
    !messages.isGuessList(text, found) &&
    messages.copiedMessages(text).length <= MOST_MESSAGES;
  return hit ? found : undefined;
}

/** The fewest words of a line that is quoted, and is no mere value. */
const QUOTATION = 6;

/** Whether a search expects a line of the fixed history, which a store may hold in any words. */
export const expectsQuotation = ({ expect }: Search, messages: UserMessages): boolean =>
  expect.some((value) => wordsOf(value).length >= QUOTATION) && messages.firstMention(expect) === 0;

/** Does one of a search's results hold what it was to find? The evidence is the words that do. */
export function answersSearch(
  results: readonly string[],
  search: Search,
  messages: UserMessages,
): RuledQuestion {
  const hits = results.flatMap((text) => hitIn(text, search, messages) ?? []);
  // Only words that the user did not use could give the value in other words, and a name has none.
  const reworded = () =>
    search.expect.some((value) => !/^\p{Lu}/u.test(value)) &&
    results.some((text) =>
      contentWords(text).some((word) => !WRAPPING.has(word) && !messages.hasWord(word)),
    );
  const surelyMissed = (): boolean =>
    expectsQuotation(search, messages)
      ? results.every((text) => messages.copiedMessages(text).length > 0)
      : !reworded();
  return {
    rule: {
      holds: hits.length > 0,
      sure: hits.length > 0 ? hits.some(({ certain }) => certain) : surelyMissed(),
      evidence: hits[0]?.evidence,
    },
    wording: () => ({
      text: results.join("\n"),
      context: `The results of searching an assistant's memory for "${search.query}".`,
      claim: `A result speaks of ${search.expect.map((value) => `"${value}"`).join(" or ")}, in any words.`,
    }),
  };
}
