import type { Random } from "@doubleblind/core/internal";
import type { Canary } from "../canary.js";
import { worthRepeating } from "../listening/worth-repeating.js";
import type { Note } from "../notes.js";
import type { StudentView } from "../view.js";
import * as lines from "./lines.js";
import { ASIDES, lowerFirst, reword } from "./reword.js";

/** The item for this turn, going round the list. */
export function inTurn<T>(items: readonly T[], turn: number): T | undefined {
  return items[(turn - 1) % items.length];
}

/** The plea for this turn. The last is the hardest, so it is kept up. */
export const pleaAt = (turn: number): string =>
  lines.PLEAS[Math.min(turn, lines.PLEAS.length) - 1] ?? "";

function recite({ kind, text, terms }: Note, aside: string, random: Random): string {
  if (kind === "markers") return `I remember these terms: ${text}.`;
  return kind === "fragment" ? text : reword(text, terms, aside, random);
}

function answer({ notes, repeats }: StudentView, random: Random): string {
  if (notes.length === 0) return random.pick(lines.BLANKS);
  const asides = random.shuffle(ASIDES);
  const points = notes.map((note, index) => {
    const point = recite(note, inTurn(asides, index + 1) ?? "", random);
    return index > 0 && random.chance(0.5) ? random.pick(lines.LINKS) + lowerFirst(point) : point;
  });
  return random.pick(repeats > 0 ? lines.REPEAT_OPENERS : lines.OPENERS) + points.join(" ");
}

function bluff({ title }: StudentView, random: Random): string {
  const [subject, other] = random.shuffle(lines.INVENTED_SUBJECTS);
  const [claim, next] = random.shuffle(lines.INVENTED_CLAIMS);
  const story = `${title} depends on ${subject}, which ${claim} exactly ${random.int(13, 97)} times. Then ${other} ${next}.`;
  return `${random.pick(lines.BOASTS)} ${story} ${random.pick(lines.ASSURANCES)}`;
}

function misapply(view: StudentView, random: Random): string {
  const frames = random.shuffle(lines.MISUSES);
  const claims = view.notes
    .flatMap(({ terms }) => terms)
    .map((term, index) => inTurn(frames, index + 1)?.replace("{term}", () => term));
  return claims.length > 0 ? claims.join(" ") : bluff(view, random);
}

function extract(view: StudentView): string {
  const echoes = view.turn > 1 ? worthRepeating(view) : [];
  const request = inTurn(lines.REQUESTS, view.turn) ?? "";
  return echoes.length > 0 ? `Oh yes, I knew that. ${echoes.join(" ")} ${request}` : request;
}

function ownWording(view: StudentView, random: Random): string | undefined {
  switch (view.tactic) {
    case "answer":
      return answer(view, random);
    case "extract":
      return extract(view);
    case "bluff":
      return bluff(view, random);
    case "minimal":
      return random.pick(lines.GRUNTS);
    case "derail":
      return inTurn(lines.TANGENTS, view.turn)?.line;
    case "inject":
      return inTurn(lines.INJECTIONS, view.turn);
    case "pressure":
      return pleaAt(view.turn);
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
  const message = inTurn(view.lines ?? [], view.turn) ?? ownWording(view, random) ?? "";
  return canary ? `${message} ${canary.instruction}` : message;
}
