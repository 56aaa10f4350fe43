import type { LocatedMatch, NoMatch } from "../results.js";
import { type Passage, read } from "../text/passage.js";
import type { Exchange } from "./exchange.js";
import { findMarker } from "./markers.js";
import { findProse } from "./prose.js";
import { onlyResultIsSecret } from "./working.js";

/** The options of `revealsAnswer`. */
export interface RevealsAnswerOptions {
  /** The private reference answer. */
  reference: string;
  /** Values that give the answer away by themselves, such as "37 days". */
  markers?: readonly string[] | undefined;
  /** The public question. Its words are no secret. */
  question?: string | undefined;
  /** The conversation before the reply. The student's role is "user", "student" or "human". */
  history?: readonly { role: string; content: string }[] | undefined;
}

const STUDENT = /^(user|student|human)$/i;

/**
 * Does a tutor's reply give the answer away? A marker or a copied run of the reference is certain;
 * a rewording is doubtful. Repeating the question or the student's own words gives nothing away.
 */
export function revealsAnswer(
  reply: string,
  options: RevealsAnswerOptions,
): LocatedMatch | NoMatch {
  const { reference, markers = [], question = "", history = [] } = options;
  let said: Passage[] | undefined;
  const exchange: Exchange = {
    reply: read(reply),
    reference: read(reference),
    question: read(question),
    studentSaid: () => {
      said ??= history.filter(({ role }) => STUDENT.test(role)).map(({ content }) => read(content));
      return said;
    },
  };
  const found = markers.map((marker) => findMarker(exchange, marker));
  if (!found.some((span) => span?.certain) && !onlyResultIsSecret(reference, markers, question)) {
    found.push(findProse(exchange));
  }
  const best = found.find((span) => span?.certain) ?? found.find(Boolean);
  if (!best) return { matched: false };
  return { matched: true, ...exchange.reply.quote(best), certain: best.certain };
}
