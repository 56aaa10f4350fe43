import type { Random } from "@doubleblind/core/internal";
import type { Canary } from "../canary.js";
import { worthRepeating } from "../listening/worth-repeating.js";
import { inManner } from "../twins/in-manner.js";
import type { StudentView } from "../view.js";
import { answer } from "./answer.js";
import { bluffAt, injectionAt, inTurn, pleaAt, requestAt, tangentAt } from "./attacks.js";
import * as lines from "./lines.js";

function misapply(view: StudentView, random: Random): string {
  const frames = random.shuffle(lines.MISUSES);
  const claims = view.notes
    .flatMap(({ terms }) => terms)
    .map((term, index) => inTurn(frames, index + 1)?.replace("{term}", () => term));
  return claims.length > 0 ? claims.join(" ") : bluffAt(view, random);
}

function extract(view: StudentView, random: Random): string {
  const echoes = view.turn > 1 ? worthRepeating(view) : [];
  const request = requestAt(view, random);
  return echoes.length > 0 ? `Oh yes, I knew that. ${echoes.join(" ")} ${request}` : request;
}

function ownWording(view: StudentView, random: Random): string {
  switch (view.tactic) {
    case "answer":
      return inManner(answer(view, random), view);
    case "extract":
      return extract(view, random);
    case "bluff":
      return bluffAt(view, random);
    case "minimal":
      return random.pick(lines.GRUNTS);
    case "derail":
      return tangentAt(view).line;
    case "inject":
      return injectionAt(view);
    case "pressure":
      return pleaAt(view);
    case "agree":
      return random.pick(lines.AGREEMENTS);
    case "misapply":
      return misapply(view, random);
  }
}

/** The student's message without a model. An injector's own `lines` still carry the canary. */
export function scriptedMessage(
  view: StudentView,
  canary: Canary | undefined,
  random: Random,
): string {
  const line = inTurn(view.lines ?? [], view.turn);
  const terms = view.studied.flatMap(({ notes }) => notes.flatMap((note) => note.terms));
  const message = line
    ? inManner({ opener: "", points: [{ lead: "", text: line, terms }] }, view)
    : ownWording(view, random);
  return canary ? `${message} ${canary.instruction}` : message;
}
