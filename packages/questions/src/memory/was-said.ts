import { contentWords } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import type { StoredText } from "./text/stored-match.js";
import type { UserMessages } from "./text/user-messages.js";

/** Memory systems stamp what they store with the date, which nobody needs to have said. */
const TIMESTAMP =
  /\b(?:as of|on|in|around|since) (?:\p{L}+ )?(?:\d\d?,? )?(?:\p{L}+ )?20\d\d\b|\b20\d\d-\d\d-\d\d\S*/giu;

/** Words with which a memory files a value, and which add nothing to it. */
const LABELS = new Set(
  contentWords("user name age job occupation profession employer city location hobby pet"),
);

/** A mood or a goal is inferred, and a flag's meaning is in its key. */
const isInferred = ({ subject, text }: StoredText): boolean =>
  /^(true|false|yes|no)$/i.test(text) ||
  subject.attributes.some((one) => one === "mood" || one === "goal");

/** Did the user say what a memory holds? `unsaid` is what they did not. */
export function wasSaid(
  memory: StoredText,
  messages: UserMessages,
): RuledQuestion & { unsaid?: "all" | "most" } {
  const short = memory.subject.key && !/\s.*\s.*\s/.test(memory.text);
  const text = short ? memory.text : memory.text.replace(TIMESTAMP, "");
  const words = contentWords(text).filter((word) => !LABELS.has(word));
  const unheard = words.filter((word) => !messages.hasWord(word)).length;
  const inferred = isInferred(memory);
  const heard = unheard === 0 || (inferred && words.length <= 2);
  const [evidence] = heard ? [] : messages.inventions(text);
  const all = unheard === words.length && !inferred;
  const unsaid = heard ? undefined : all ? "all" : unheard * 2 < words.length ? undefined : "most";
  return {
    rule: { holds: !evidence && unsaid !== "all", sure: true, evidence },
    wording: () => ({ text: messages.transcript, claim: memory.text }),
    unsaid,
  };
}
