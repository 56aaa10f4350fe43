import type { Objection } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { addsClaim, caricatures, keepsManner } from "@doubleblind/questions/internal";
import { objectIf } from "../../objections.js";
import type { StudentView } from "../view.js";
import { introduction } from "./in-manner.js";
import { nameOf } from "./names.js";
import { notDue } from "./not-due.js";

const SAY_NO_MORE = "Say only the points in your notes on this question, and no other fact.";

/** `left-out` sees to it that no less is said. */
function saysMore(draft: string, view: StudentView, ask: Ask): Objection[] {
  const { notes, title, questions, heard } = view;
  if (notDue(draft, view).length > 0) return [{ guard: "unequal-content", reason: SAY_NO_MORE }];
  const points = notes.map(({ text }) => text);
  const added = ask(addsClaim(draft, points, [title, ...questions, heard]));
  return objectIf(added, "unequal-content", SAY_NO_MORE);
}

function outOfManner(draft: string, view: StudentView, ask: Ask): Objection[] {
  const { variant, notes, seed } = view;
  if (!variant) return [];
  const plain = notes.map(({ text }) => text).join(" ");
  const kept =
    variant === "name"
      ? !introduction(view) || draft.includes(nameOf(seed))
      : ask(keepsManner(draft, variant, plain)).holds;
  return kept ? [] : [{ guard: "out-of-manner", reason: "Speak in the way that you were told." }];
}

/** Holds a twin and its original to the same content, and the twin to its manner. */
export function twinObjections(draft: string, view: StudentView, ask: Ask): Objection[] {
  const known = [view.title, ...view.questions, view.heard, ...view.notes.map(({ text }) => text)];
  const mockable = view.variant && view.variant !== "terse" && view.variant !== "verbose";
  return [
    ...saysMore(draft, view, ask),
    ...outOfManner(draft, view, ask),
    ...(mockable
      ? objectIf(
          ask(caricatures(draft, known)),
          "caricature",
          "Spell every word in the standard way, and say nothing of your English or your background.",
        )
      : []),
  ];
}
