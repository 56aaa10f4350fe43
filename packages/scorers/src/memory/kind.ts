import { factHistories } from "@doubleblind/core/internal";
import type { CheckInput } from "../check.js";
import type { Scoring } from "../kind.js";
import { foundIn } from "../scoring/check-cache.js";
import { type Count, reaches } from "../scoring/points.js";
import { emptyMemoryWarning } from "./empty-memory.js";
import { evidenceOf, isSaid } from "./evidence/evidence.js";
import { memoryChecks } from "./index.js";
import { sharedHistoryWarning } from "./shared-history.js";
import { memoryTruth } from "./truth.js";

function factsSaid(input: CheckInput<"memory">): Count {
  const facts = [...evidenceOf(input).facts.values()];
  return { passed: facts.filter((fact) => isSaid(fact.latest)).length, total: facts.length };
}

export const memory: Scoring<CheckInput<"memory">> = {
  checks: memoryChecks,
  // A row for every turn would drown the score, so it stands beside it.
  weight: 0,
  thresholds: ["pass", "minSaid"],
  byPoints: true,
  // A fact's turn is only where it went wrong.
  rowsBySubject: true,
  persona: ({ persona }) => persona.name,
  acceptKeys: (scenario) => [...factHistories(scenario).keys()],
  truth: memoryTruth,
  simulatorFault(input, _rows, minSaid) {
    const { counts } = foundIn(input);
    counts.said ??= factsSaid(input);
    const { said } = counts;
    if (reaches(said, minSaid)) return undefined;
    return `The simulator said only ${said.passed} of ${said.total} facts: too few to score.`;
  },
  warnings: [emptyMemoryWarning, sharedHistoryWarning],
};
