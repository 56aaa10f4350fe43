import type { RunResult } from "@doubleblind/core";
import { certaintyOf } from "../digest/certainty.js";
import { verdictWord } from "../digest/reasons.js";
import { groupBy, meanScore } from "../digest/tally.js";
import type { Cell } from "../section.js";
import { figure, percent, plural, timestamp } from "../text/figures.js";
import { joined, runName, VERDICTS } from "../text/wording.js";

/** Many rescored runs, one a row. */
export interface RunTable {
  head: string[];
  rows: Cell[][];
  /** The worst verdict, and the count of each. */
  total: Cell;
  notes: string[];
}

const changed = ({ rescore, verdict }: RunResult): boolean =>
  rescore !== undefined && rescore.before.verdict !== verdict;

function rowOf(result: RunResult): Cell[] {
  const { verdict, conversations, summary, rescore, rubric } = result;
  const score = meanScore(conversations);
  const word = verdictWord(verdict, conversations);
  const was = rescore?.before;
  return [
    { text: runName(result) },
    { text: timestamp(result.startedAt) },
    {
      mark: verdict,
      text: joined(
        [word, changed(result) && `was ${was?.verdict}`, result.hangsOnUnsure && "unsure"],
        ", ",
      ),
    },
    { text: `${figure(summary.verdicts.pass)}/${figure(conversations.length)}` },
    { text: score === undefined ? "–" : percent(score) },
    { text: figure(rescore?.flips.length ?? 0) },
    { text: joined([was?.rubric !== rubric && was?.rubric, rubric], " → ") },
  ];
}

export function runTable(results: readonly RunResult[]): RunTable {
  const byVerdict = groupBy(results, ({ verdict }) => verdict);
  const verdicts = VERDICTS.filter((verdict) => byVerdict.has(verdict));
  const counts = verdicts.map((verdict) => `${byVerdict.get(verdict)?.length} ${verdict}`);
  const hanging = results.find(({ hangsOnUnsure }) => hangsOnUnsure);
  const settle = hanging && certaintyOf(hanging).doubt?.command;
  return {
    head: ["Run", "Started", "Verdict", "Passed", "Score", "Flips", "Rubric"],
    rows: results.map(rowOf),
    total: {
      mark: verdicts[0],
      text: `${plural(results.length, "run")}: ${counts.join(", ")}. ${plural(results.filter(changed).length, "verdict")} changed.`,
    },
    notes: [
      "For a run's flips, rescore it by its id.",
      ...(settle ? [`A verdict marked unsure hangs on unsure rows. To settle one: ${settle}`] : []),
    ],
  };
}
