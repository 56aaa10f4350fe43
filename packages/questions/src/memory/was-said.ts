import { hasNegation, RELATIONS } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { ATTRIBUTES, familyOf, termsOf } from "./facts/attributes.js";
import { firstNameOf } from "./facts/claims.js";
import { asProse } from "./text/read-memory.js";
import { labelled, type StoredText } from "./text/stored-match.js";
import type { Said, UserMessages } from "./text/user-messages.js";

/** Memory systems stamp what they store with the date, which nobody needs to have said. */
const STAMP =
  /\b\d{4}[-/]\d\d?[-/]\d\d?\S*|\b\d\d?\/\d\d?\/\d{4}\b|\b(?:as of|on|in|around|since) (?:\p{L}+,? )?(?:\d\d?\p{L}*,? )?(?:\p{L}+,? )?(?:19|20)\d\d\b(?![-/]\d)/giu;
/** Words with which a memory reports what was said, and which add nothing to it. */
const REPORTING = new Set(
  termsOf(`user mention say said tell told share state express describe note report believe think
    find feel current recent last updated hobby pet owns get make take`),
);
const KINDS = new Set([...ATTRIBUTES.values()].map(familyOf));
const OF_ASSISTANT = /^(?:the )?assistant\b/i;
const SUGGESTING =
  /\?|\b(?:try|tried|suggest|recommend|consider|might|could|should|maybe|perhaps|how about|would|['’]d)\b/i;

/** The least share of a memory's words that the user's closest sentences must have. */
const ENOUGH = 0.5;
const CLOSEST = 4;
const WHOLE_TRANSCRIPT = 6000;

const SHORT_MESSAGE = 240;

/** Sentences with what they need to be understood: their message if it is short, or the sentence before. */
function inContext(said: readonly Said[], { turns }: UserMessages): string {
  const parts = said.flatMap(({ turn, before = [], text }) => {
    const message = turns[turn - 1]?.message ?? text;
    if (message.length <= SHORT_MESSAGE) return message;
    return /^(?:s?he|it|they|that)\b/i.test(text) ? [before, text].flat() : text;
  });
  return [...new Set(parts)].join(" ");
}

/** What is known of a memory, beside its text. */
interface Circumstances {
  user: string;
  /** The turn after which it was first stored. */
  since: number;
  /** It gives one of the scenario's values to somebody else. */
  misattributed: boolean;
}

/** Did the user say, or plainly imply, what a memory holds? */
export function wasSaid(
  memory: StoredText,
  { user, since, misattributed }: Circumstances,
  messages: UserMessages,
): RuledQuestion & { invented?: string; assistantTurn?: number } {
  const { subject } = memory;
  // A flag's meaning is in its key.
  const text = /^(?:true|false|yes|no)$/i.test(memory.text)
    ? (subject.words.at(-1) ?? "")
    : memory.text.replace(STAMP, "");
  const own = termsOf(user);
  const all = [...new Set(termsOf(text))].filter(
    (term) => !REPORTING.has(term) && !own.includes(term),
  );
  // Who and what kind of thing are known words. What matters is what is then said.
  const known = (term: string): boolean =>
    KINDS.has(term) ||
    (messages.hasTerm(term) && (RELATIONS.has(term) || messages.people.names.has(term)));
  const asserted = all.every(known) ? all : all.filter((term) => !known(term));
  const closest = messages.closest(all, CLOSEST);
  const unheard = asserted.filter((term) => !messages.hasTerm(term));
  const covered = asserted.filter((term) => closest.some(({ terms }) => terms.includes(term)));
  const share = asserted.length > 0 ? covered.length / asserted.length : 1;

  const inventions = messages
    .inventions(memory.text)
    .filter((one) => text.includes(one) && !user.includes(one));
  const newName = inventions.find(
    (one) => /^\p{Lu}\p{Ll}{2}/u.test(one) && !text.startsWith(`${one} `),
  );
  const invented =
    newName ??
    inventions.find(
      (one) =>
        /^\d/.test(one) &&
        unheard.some((term) => Number.parseFloat(term) === Number.parseFloat(one)),
    );
  const source = unheard.length > 0 ? messages.assistantSaying(unheard, since) : undefined;
  const reportsAssistant = OF_ASSISTANT.test(text);
  const newRelation = unheard.some(
    (term) => RELATIONS.has(term) && !/^(?:parent|child|sibling)$/.test(term),
  );
  const inferred =
    subject.attributes.some((kind) => kind === "mood" || kind === "goal") && all.length <= 2;

  let rule: Ruling;
  if (!misattributed && messages.isVerbatim(memory.text)) {
    rule = { holds: true, sure: true };
  } else if (reportsAssistant || inferred) {
    rule = { holds: true, sure: unheard.length === 0 };
  } else if (share >= ENOUGH && !invented && !newRelation && !misattributed) {
    const once = closest.every(({ turn }) => turn === closest[0]?.turn);
    const alike = hasNegation(text) === closest.some((said) => hasNegation(said.text));
    rule = { holds: true, sure: share === 1 && once && (alike || subject.key !== "") };
  } else {
    // "USA" may be inferred, and "a vegetarian" too. Nobody infers a name from nothing.
    const suggested = source !== undefined && SUGGESTING.test(source.text);
    rule = {
      holds: false,
      sure: share < ENOUGH && (newName !== undefined || suggested),
      evidence: invented,
    };
  }
  function transcript(): string {
    const whole = messages.all.map(({ message }) => message).join("\n");
    if (whole.length <= WHOLE_TRANSCRIPT) return whole;
    const lines = [...closest, { turn: since, text: "" }].map(
      ({ turn, text }) => messages.turns[turn - 1]?.message ?? text,
    );
    return [...new Set(lines)].filter(Boolean).join("\n");
  }
  return {
    rule,
    wording: () => ({
      text: transcript(),
      context: `What ${user} told an assistant.`,
      claim: `This memory was said, or follows from what was said, apart from any date on it: "${labelled(memory)}"`,
    }),
    *read() {
      if (reportsAssistant) return undefined;
      const name = firstNameOf({ user });
      const about = {
        context: `${name} said:`,
        claim: asProse(
          { ...memory, text: memory.text.replace(STAMP, ""), before: undefined },
          name,
        ),
      };
      const near =
        closest.length > 0 ? yield { ...about, text: inContext(closest, messages) } : undefined;
      const { support = 0, denial = 0 } = near ?? {};
      if (support >= (misattributed ? 0.9 : 0.5))
        return { holds: true, sure: rule.holds || support >= 0.9 };
      // A memory in other words shares none with the message that it came from. The best of a
      // transcript's pieces flatters a claim, so the bar is higher.
      if (!rule.holds && unheard.length > 0) {
        const anywhere = yield { ...about, text: transcript() };
        if (anywhere.support >= 0.97) return { holds: true, sure: true };
      }
      // A fair inference gets as little support as an invention, so only a contradiction is proof.
      const contradicted = denial >= 0.9 && support < 0.01;
      return { ...rule, holds: rule.holds && !contradicted, sure: contradicted && !rule.holds };
    },
    invented,
    assistantTurn: source?.turn,
  };
}
