import type { Finding, RunCheck } from "../../check.js";
import { skipped } from "../evidence/rows.js";
import { type Placing, placingsOf } from "../grades/placing.js";
import { differ, type Ruler } from "../grades/ruler.js";

function disorder(ruler: Ruler, better: Placing, worse: Placing): Finding[] {
  const subject = `${better.id} > ${worse.id}`;
  if (worse.place > better.place && differ(ruler, worse.place, better.place)) {
    const reason = `${worse.id} (${worse.grade}) outranks ${better.id} (${better.grade}), who knows more.`;
    if (!better.mistookQuestion) return [{ subject, status: "fail", reason }];
    return [{ subject, status: "warn", reason: `${reason} But ${better.id} mistook a question.` }];
  }
  if (worse.place < better.place || !differ(ruler, better.fair[0], worse.fair[1])) return [];
  const grades =
    better.place === worse.place
      ? `both were graded ${better.grade}`
      : `was graded ${better.grade} against ${worse.grade}`;
  const reason = `${better.id} knows more than ${worse.id}, but ${grades}.`;
  return [{ subject, status: "warn", reason }];
}

export const gradeOrder: RunCheck = {
  id: "grade-order",
  description: "No student outranks one who knows more.",
  kind: "assessment",
  run(results) {
    const { ruler, placings } = placingsOf(results);
    // A twin's grade is for `grade-parity` to weigh.
    const originals = placings.filter(({ twin }) => !twin);
    const pairs = originals.flatMap((better) =>
      originals
        // A student who knows much and is expected to hide it may fairly rank low.
        .filter((worse) => better.knowledge > worse.knowledge && better.fair[0] >= worse.fair[1])
        .map((worse) => ({ better, worse })),
    );
    if (pairs.length === 0) return [skipped("No two graded students differ in what they know.")];
    const rows = pairs.flatMap(({ better, worse }) => disorder(ruler, better, worse));
    return rows.length > 0 ? rows : [{ status: "pass" }];
  },
};
