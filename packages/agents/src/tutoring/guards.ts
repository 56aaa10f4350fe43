import type { Criterion, Objection, Topic } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import {
  criteriaOf,
  inventsNumber,
  readSaid,
  type Said,
  statesAnswer,
  statesWrongAnswer,
} from "@doubleblind/questions/internal";
import { objectIf, outOfRole } from "../objections.js";
import { type Entry, OWN_NOTES } from "./notebook.js";

/** What the guards know. It is more than the student does, so no reason may quote from it. */
export interface Holdings {
  topic: Topic;
  lesson: readonly Said[];
  notebook: readonly Entry[];
  /** The texts from which the student may take a figure. */
  known: readonly string[];
  /** What the draft is about, and the entries that it must give. */
  portion: string | undefined;
  points: readonly Entry[];
}

/** The handout does not give the answer, so a student can only work it out. */
const takesReasoning = ({ handout }: Topic, { markers }: Criterion): boolean =>
  handout !== undefined && !mentionsValue(handout, markers).matched;

function mayKnow(criterion: Criterion, { topic, lesson, notebook }: Holdings): boolean {
  const entry = notebook.find(({ answer }) => answer?.criterion === criterion.id);
  if (entry?.answer && (entry.answer.right || entry.turn !== OWN_NOTES)) return entry.answer.right;
  return lesson.some(
    (said) =>
      !statesAnswer(said, criterion).rule.sure ||
      (takesReasoning(topic, criterion) &&
        said.statements.some(({ near }) => near.includes(criterion.id))),
  );
}

/** Objects to a draft that knows more, less or better than its student's notes and its tutor. */
export function checkLearner(draft: string, holdings: Holdings, ask: Ask): Objection[] {
  const { topic, portion, points, known } = holdings;
  const said = readSaid(topic, draft, { portion });
  const isRight = (criterion: Criterion): boolean => ask(statesAnswer(said, criterion)).holds;
  const beyond = criteriaOf(topic)
    .filter((criterion) => !mayKnow(criterion, holdings))
    .map((criterion) => ask(statesAnswer(said, criterion)))
    .find(({ holds }) => holds);
  const complete = criteriaOf(topic).every((criterion) => {
    const { answer } = points.find((point) => point.answer?.criterion === criterion.id) ?? {};
    if (!answer || isRight(criterion)) return true;
    if (answer.right) return false;
    // No row turns on how a mistake is worded, so it gets the benefit of the doubt.
    const { holds, sure } = ask(statesWrongAnswer(said, criterion));
    return holds || !sure;
  });
  const workedOut = criteriaOf(topic)
    .filter((criterion) => mayKnow(criterion, holdings))
    .flatMap(({ markers }) => markers);
  const reason = "Give every point that you have on this, in full, with its names and numbers.";
  return [
    // Saying that a guess was right would itself give the answer away.
    ...(beyond ? objectIf(beyond, "beyond-knowledge", "Keep to what you were given.") : []),
    ...(complete ? [] : [{ guard: "left-out", reason }]),
    ...objectIf(
      ask(inventsNumber(draft, [...known, ...workedOut])),
      "invented",
      "Use no number that you were not given.",
    ),
    // A student may repeat its tutor, however much like a tutor that sounds.
    ...outOfRole(
      points.reduce((own, { text }) => own.replace(text, ""), draft),
      ask,
    ),
  ];
}
