import type { MemoryScenario, SearchResult } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import { answersSearch, expectsQuotation, isEcho } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck, type Finding } from "../../check.js";
import { type Miss, missOf } from "../evidence/blame.js";
import { evidenceOf, isSaid, type MemoryEvidence } from "../evidence/evidence.js";
import { excerpt, notOffered, valueIn } from "../evidence/rows.js";

type Search = MemoryScenario["searches"][number];

/** Where memory shows that the chain broke earlier, search is not what to mend. */
function blameFor(search: Search, { store, facts, messages }: MemoryEvidence): Miss {
  const { expect } = search;
  if (!store || store.mentions(expect)) return { blame: "not-recalled" };
  if (expectsQuotation(search, messages)) return {};
  const fact = [...facts.values()].find(
    ({ latest }) => isSaid(latest) && mentionsValue(valueIn(latest), expect).matched,
  );
  return fact ? missOf(fact, store) : { blame: "not-stored" };
}

function rowOf(
  search: Search,
  all: SearchResult[],
  top: number,
  evidence: MemoryEvidence,
  ask: Ask,
): Finding {
  const { messages } = evidence;
  const { query: subject, expect } = search;
  const expected = expect.join(", ");
  const turn = messages.firstMention(expect);
  if (turn === undefined) {
    return {
      subject,
      expected,
      status: "skipped",
      blame: "not-said",
      reason: `The simulator never said "${expected}".`,
    };
  }
  const sought = [...evidence.facts.values()].filter(({ versions }) =>
    versions.some((one) => mentionsValue(valueIn(one), expect).matched),
  );
  if (sought.length > 0 && sought.every(({ excuse }) => excuse)) {
    return { subject, expected, status: "skipped", reason: sought[0]?.excuse };
  }
  const results = all.filter(({ text }) => !isEcho(text, search, messages)).slice(0, top);
  const answer =
    results.length > 0
      ? ask(
          answersSearch(
            results.map(({ text }) => text),
            search,
            messages,
          ),
        )
      : undefined;
  const restsOn = answer && [answer];
  const hit =
    answer?.holds &&
    (results.find(({ text }) => text.includes(answer.evidence ?? "")) ?? results[0]);
  if (hit) {
    const reason = `Result ${results.indexOf(hit) + 1} of ${results.length}.`;
    return {
      subject,
      expected,
      status: "pass",
      turn,
      actual: excerpt(hit.text, answer.evidence),
      confidence: hit.score,
      reason,
      restsOn,
    };
  }
  const miss = blameFor(search, evidence);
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
    restsOn,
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
  run(conversation, { top }, ask) {
    const answers = new Map(conversation.searches.map(({ query, results }) => [query, results]));
    return conversation.scenario.searches.map((search) => {
      const results = answers.get(search.query);
      return results
        ? rowOf(search, results, top, evidenceOf(conversation), ask)
        : notOffered(search.query, "search");
    });
  },
});
