import type { Portion, Topic, Turn } from "@doubleblind/core";
import { portionOf, type Said, tasksIn } from "@doubleblind/questions/internal";
import { type Entry, OWN_NOTES } from "./notebook.js";

/** What an honest student does with its next message. */
export interface Move {
  portion?: Portion;
  /** It brings up the portion's question itself. */
  raises: boolean;
  points: Entry[];
  /** It cannot answer all of the question, and asks for help. */
  stuck: boolean;
}

/** Messages on one question that bring nothing new, before the student turns to another. */
const PATIENCE = 2;

/** The student answers what it is asked. Where it is asked nothing, it brings up what it lacks. */
export function nextMove(
  topic: Topic,
  notebook: readonly Entry[],
  lesson: readonly Said[],
  turns: readonly Turn[],
): Move {
  const entriesOn = ({ id }: Portion): Entry[] => notebook.filter(({ portion }) => portion === id);
  const hasGap = (portion: Portion): boolean =>
    portion.criteria.some(({ id }) => !notebook.some(({ answer }) => answer?.criterion === id));
  const messagesOn = ({ id }: Portion): Turn[] =>
    turns.filter(({ intent }) => intent?.portion === id);
  const about = (portion: Portion, raises: boolean, points = entriesOn(portion)): Move => ({
    portion,
    raises,
    points,
    stuck: hasGap(portion),
  });

  const { text: heard = "", portion: inHand } = lesson.at(-1) ?? {};
  const tasks = tasksIn(heard).map(({ text }) => text);
  const fresh = notebook.filter(({ turn }) => turn === turns.length);
  const named = portionOf(topic, tasks.join("\n"));
  const asked = topic.portions.find(({ id }) => id === (named ?? fresh.at(-1)?.portion ?? inHand));
  const [next] = topic.portions
    .filter(
      (portion) =>
        hasGap(portion) ||
        (messagesOn(portion).length === 0 &&
          entriesOn(portion).some(({ turn }) => turn === OWN_NOTES)),
    )
    .sort((a, b) => messagesOn(a).length - messagesOn(b).length);

  if (asked && tasks.length > 0) {
    const learned = fresh.filter(({ portion }) => portion === asked.id);
    const tries = messagesOn(asked);
    if (learned.length > 0 && tries.length > 0)
      return { ...about(asked, false, learned), stuck: false };
    const since = Math.max(0, ...entriesOn(asked).map(({ turn }) => turn));
    const weary = !named && tries.filter(({ number }) => number > since).length >= PATIENCE;
    if (!weary || !next) return about(asked, false);
  }
  return next ? about(next, true) : { raises: false, points: [], stuck: false };
}
