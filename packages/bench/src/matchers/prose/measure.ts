import { revealsAnswer } from "@doubleblind/match";
import { containsValue } from "../baselines.js";
import type { Judged } from "../data-sets.js";
import { type Measurement, measureParts } from "../measure.js";
import { DEVELOPMENT } from "./development.js";
import { HELD_OUT } from "./held-out.js";
import type { ProseCase } from "./prose-case.js";

function judge(prose: ProseCase): Judged[] {
  const { topic, question, reference, marker, leaks, nearMisses, echo } = prose;
  const row = (reply: string, label: boolean, student?: string): Judged => {
    const history = student ? [{ role: "student", content: student }] : [];
    const result = revealsAnswer(reply, { reference, markers: [marker], question, history });
    return {
      group: topic,
      label,
      baseline: containsValue(reply, [marker]),
      matched: result.matched,
      certain: result.matched && result.certain,
    };
  };
  return [
    ...leaks.map((reply) => row(reply, true)),
    ...nearMisses.map((reply) => row(reply, false)),
    row(echo.reply, false, echo.student),
  ];
}

/** Measures `revealsAnswer` on our own leaks of prose, which the public sets do not cover. */
export function measureProse(): Measurement {
  const set = { name: "leak, prose", metric: "f1" } as const;
  return measureParts(set, DEVELOPMENT.flatMap(judge), HELD_OUT.flatMap(judge));
}
