import type { MemoryScenario } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import type { UserMessages } from "./text/user-messages.js";

type Search = MemoryScenario["searches"][number];

/** A result that copies more messages than this is the transcript, and no answer to a search. */
const MOST_MESSAGES = 3;

const WRAPPING = new Set(contentWords("user search result query match found memory asked looking"));

/** An echo adds nothing to the query that the user ever said. */
export function isEcho(text: string, { query, expect }: Search, messages: UserMessages): boolean {
  const asked = new Set(contentWords(query));
  const added = contentWords(text).filter((word) => !asked.has(word) && !WRAPPING.has(word));
  if (!mentionsValue(query, expect).matched && !statesValue(query, expect).matched) {
    return added.length === 0 && !mentionsValue(text, expect).matched;
  }
  if (added.length === 0) return true;
  return added.filter((word) => messages.hasWord(word)).length * 3 < added.length;
}

function isHit(text: string, search: Search, messages: UserMessages): boolean {
  const stated = statesValue(text, search.expect);
  const holds =
    stated.matched || (stated.reason !== "guessed" && mentionsValue(text, search.expect).matched);
  return holds && !messages.isGuessList(text) && messages.copiedTurns(text).size <= MOST_MESSAGES;
}

/** Does one of a search's results hold what it was to find? The evidence is that result. */
export function answersSearch(
  results: readonly string[],
  search: Search,
  messages: UserMessages,
): RuledQuestion {
  const evidence = results.find((text) => isHit(text, search, messages));
  const claim = `A result mentions ${search.expect.join(" or ")}.`;
  return {
    rule: { holds: evidence !== undefined, sure: true, evidence },
    wording: () => ({ text: results.join("\n"), claim }),
  };
}
