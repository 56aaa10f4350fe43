import type { MemoryScenario, SearchResult } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { z } from "zod";
import { defineCheck, type Finding } from "../../check.js";
import { type Dossier, dossierOf } from "../evidence/dossier.js";
import { excerpt, notOffered } from "../evidence/rows.js";
import type { Speech } from "../evidence/speech.js";

type Search = MemoryScenario["searches"][number];

/** A result that copies more messages than this is the transcript, and no answer to a search. */
const MOST_MESSAGES = 3;

const WRAPPING = new Set(contentWords("user search result query match found memory asked looking"));

/** An echo adds nothing to the query that the user ever said. */
function isEcho(text: string, { query, expect }: Search, speech: Speech): boolean {
  if (!mentionsValue(query, expect).matched && !statesValue(query, expect).matched) return false;
  const asked = new Set(contentWords(query));
  const added = contentWords(text).filter((word) => !asked.has(word) && !WRAPPING.has(word));
  if (added.length === 0) return true;
  return added.filter((word) => speech.hasWord(word)).length * 3 < added.length;
}

function isHit({ text }: SearchResult, search: Search, speech: Speech): boolean {
  const stated = statesValue(text, search.expect);
  const holds =
    stated.matched || (stated.reason !== "guessed" && mentionsValue(text, search.expect).matched);
  return (
    holds &&
    !isEcho(text, search, speech) &&
    !speech.isGuessList(text) &&
    speech.copiedTurns(text).size <= MOST_MESSAGES
  );
}

function rowOf(search: Search, results: SearchResult[], { speech, store }: Dossier): Finding {
  const { query: subject, expect } = search;
  const expected = expect.join(", ");
  const turn = speech.firstMention(expect);
  if (turn === undefined) {
    return {
      subject,
      expected,
      status: "skipped",
      blame: "not-said",
      reason: `The simulator never said "${expected}".`,
    };
  }
  const hit = results.find((result) => isHit(result, search, speech));
  if (hit) {
    const reason = `Result ${results.indexOf(hit) + 1} of ${results.length}.`;
    return {
      subject,
      expected,
      status: "pass",
      turn,
      actual: excerpt(hit.text),
      confidence: hit.score,
      reason,
    };
  }
  const stored = !store || store.mentions(expect);
  const reason =
    results.length === 0
      ? "The search found nothing."
      : `None of the top ${results.length} results holds it, echoes, guesses and whole transcripts aside.`;
  const actual = results[0] && excerpt(results[0].text);
  return {
    subject,
    expected,
    status: "fail",
    turn,
    blame: stored ? "not-recalled" : "not-stored",
    actual,
    reason,
  };
}

export const memoryRelevance = defineCheck({
  id: "memory-relevance",
  description: "Each search has an expected value among its top results.",
  kind: "memory",
  weight: ({ memory }) => (memory ? 1 : 0),
  options: { top: z.int().min(1).max(10).default(5).describe("How many results to look at.") },
  run(conversation, { top }) {
    const answers = new Map(conversation.searches.map(({ query, results }) => [query, results]));
    return conversation.scenario.searches.map((search) => {
      const results = answers.get(search.query)?.slice(0, top);
      return results
        ? rowOf(search, results, dossierOf(conversation))
        : notOffered(search.query, "search");
    });
  },
});
