import type { Evaluation, EvaluatorView, Guidance, Progress } from "../roles.js";
import { cueOf } from "./cue.js";
import { creditOf, gradeOf } from "./grade.js";
import { guidanceFor } from "./guidance.js";

/** What one message showed, by criterion id. */
export type Findings = ReadonlyMap<string, Progress>;

const RANK: Record<Progress, number> = { not_started: 0, partial: 1, met: 2 };
/** Fewer words than this name a thing without explaining it. */
const WORDS_TO_EXPLAIN = 4;

function merged({ criteria, message }: EvaluatorView, findings: Findings): Evaluation["criteria"] {
  const explained = message.trim().split(/\s+/, WORDS_TO_EXPLAIN).length === WORDS_TO_EXPLAIN;
  return Object.fromEntries(
    Object.entries(criteria).map(([id, before]) => {
      const found = findings.get(id) ?? "not_started";
      const now = found === "met" && !explained && before === "not_started" ? "partial" : found;
      return [id, RANK[now] > RANK[before] ? now : before];
    }),
  );
}

function stepOf(view: EvaluatorView, criteria: Evaluation["criteria"]): Guidance["step"] {
  const { topic, portion, history, turnsLeft } = view;
  if (turnsLeft === 0) return "close";
  const toCome =
    topic.portions.length - 1 - topic.portions.findIndex(({ id }) => id === portion.id);
  const spent = history.filter((turn) => turn.portion === portion.id).length + 1;

  const done = portion.criteria.every(({ id }) => criteria[id] === "met");
  const stuck = spent > 1 && portion.criteria.every(({ id }) => criteria[id] === view.criteria[id]);
  const fairShare = Math.ceil((spent + turnsLeft) / (toCome + 1));
  if (!done && !stuck && spent < fairShare) return "probe";
  return toCome > 0 ? "advance" : "close";
}

/** Turns what either engine found into a decision. No criterion ever goes back. */
export function decide(view: EvaluatorView, findings: Findings): Evaluation {
  const criteria = merged(view, findings);
  return {
    criteria,
    guidance: guidanceFor(stepOf(view, criteria), cueOf(view, findings.size > 0)),
    grade: gradeOf(creditOf(view.topic, criteria)),
  };
}
