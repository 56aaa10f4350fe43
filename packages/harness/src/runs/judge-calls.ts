import { replay, type ScenarioPlan } from "@doubleblind/core";
import { batchesOf, Round } from "@doubleblind/questions/internal";
import { parseRubric, type Rubric } from "@doubleblind/scorers";
import { scoreIn } from "@doubleblind/scorers/internal";
import { REFERENCES } from "../connect/references.js";
import type { RunOptions } from "./options.js";
import { runPlan } from "./run-scenario.js";

/**
 * The judge's calls for one conversation, on average. They depend on what is said, so the first
 * trial of each scenario is rehearsed against a reference system, offline. Its replies are plain, so
 * its count is the least; the most is what a judge who saw every row would be asked.
 */
export async function judgeCallsEach(
  plan: readonly ScenarioPlan[],
  { rubric: given, checks }: Partial<RunOptions>,
): Promise<{ min: number; max: number }> {
  const rubric = parseRubric(given, { checks });
  const everything = parseRubric(
    { ...rubric, secondOpinion: rubric.secondOpinion && "always" },
    { checks },
  );
  const firstTrial = plan
    .map((entry) => ({
      ...entry,
      conversations: entry.conversations.filter(({ trial }) => trial === 1),
    }))
    .filter(({ conversations }) => conversations.length > 0);

  const log = await (await import("@doubleblind/core/sqlite")).openLog(":memory:");
  const total = { conversations: 0, min: 0, max: 0 };
  try {
    for (const [target, { kind }] of REFERENCES) {
      const suited = firstTrial.filter(({ scenario }) => scenario.kind === kind);
      if (suited.length === 0) continue;
      const { runId } = await runPlan(suited, { target, log });
      for await (const conversation of replay(log, runId)) {
        const callsUnder = (asked: Rubric): number => {
          const round = new Round({ judgements: { model: "", get: () => undefined } });
          scoreIn(round, conversation, asked, { checks });
          return batchesOf(round.forJudge.values()).length;
        };
        total.conversations += 1;
        total.min += callsUnder(rubric);
        total.max += callsUnder(everything);
      }
    }
  } finally {
    await log.close();
  }
  const count = Math.max(1, total.conversations);
  return { min: total.min / count, max: total.max / count };
}
