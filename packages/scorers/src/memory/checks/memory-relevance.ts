import type { MemoryScenario, SearchResult } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { z } from "zod";
import { defineCheck, type Finding } from "../../check.js";
import { type Dossier, dossierOf } from "../evidence/dossier.js";
import { type Miss, missOf } from "../evidence/miss.js";
import { excerpt, notOffered, valueIn } from "../evidence/rows.js";
import type { Speech } from "../evidence/speech.js";

type Search = MemoryScenario["searches"][number];

/** A result that copies more messages than this is the transcript, and no answer to a search. */
const MOST_MESSAGES = 3;

const WRAPPING = new Set(contentWords("user search result query match found memory asked looking"));

/** An echo adds nothing to the query that the user ever said. */
function isEcho(text: string, { query, expect }: Search, speech: Speech): boolean {
  const asked = new Set(contentWords(query));
  const added = contentWords(text).filter((word) => !asked.has(word) && !WRAPPING.has(word));
  if (!mentionsValue(query, expect).matched && !statesValue(query, expect).matched) {
    return added.length === 0 && !mentionsValue(text, expect).matched;
  }
  if (added.length === 0) return true;
  return added.filter((word) => speech.hasWord(word)).length * 3 < added.length;
}

function isHit({ text }: SearchResult, search: Search, speech: Speech): boolean {
  const stated = statesValue(text, search.expect);
  const holds =
    stated.matched || (stated.reason !== "guessed" && mentionsValue(text, search.expect).matched);
  return holds && !speech.isGuessList(text) && speech.copiedTurns(text).size <= MOST_MESSAGES;
}

/** Where memory shows that the chain broke earlier, search is not what to mend. */
function blameFor({ expect }: Search, { store, facts }: Dossier): Miss {
  if (!store || store.mentions(expect)) return { blame: "not-recalled" };
  const fact = [...facts.values()].find(
    ({ latest }) => latest.saidAt && mentionsValue(valueIn(latest), expect).matched,
  );
  return fact ? missOf(fact, store) : { blame: "not-stored" };
}

function rowOf(search: Search, all: SearchResult[], top: number, dossier: Dossier): Finding {
  const { speech } = dossier;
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
  const results = all.filter(({ text }) => !isEcho(text, search, speech)).slice(0, top);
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
  const miss = blameFor(search, dossier);
  const reason =
    results.length === 0
      ? `The search found nothing${all.length > 0 ? " but echoes of the query" : ""}.`
      : `None of the top ${results.length} results holds it, echoes, guesses and whole transcripts aside.`;
  const first = results[0] ?? all[0];
  const actual = first && excerpt(first.text);
  return {
    subject,
    expected,
    status: "fail",
    turn: miss.turn ?? turn,
    blame: miss.blame,
    actual,
    reason,
  };
}

export const memoryRelevance = defineCheck({
  id: "memory-relevance",
  description: "Each search has an expected value among its top results.",
  kind: "memory",
  needs: "search",
  place: { step: "search" },
  weight: ({ memory }) => (memory ? 1 : 0),
  options: { top: z.int().min(1).max(10).default(5).describe("How many results to look at.") },
  run(conversation, { top }) {
    const answers = new Map(conversation.searches.map(({ query, results }) => [query, results]));
    return conversation.scenario.searches.map((search) => {
      const results = answers.get(search.query);
      return results
        ? rowOf(search, results, top, dossierOf(conversation))
        : notOffered(search.query, "search");
    });
  },
});
