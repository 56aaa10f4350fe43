import { mentionsValue } from "@doubleblind/match";
import type { RuledQuestion, Ruling } from "../question.js";
import { hintsAt, withUsualNames } from "./text/detail-names.js";
import { type Request, requestsIn } from "./text/requests.js";

/** Something that a user knows. */
export interface NamedDetail {
  names: readonly [string, ...string[]];
  value: string;
}

/** "Shall I send it to your email?" names the detail, and does not ask for it. */
const USED = /\b(?:to|at|on|in|from|about|using|via|by) (?:your|the|that|this) $/;
const OWNED =
  /(?:^|\b(?:your|the|an?|and|or|what|which|\d+)) ?(?:(?:full|exact|valid|\d+ digit) )?$/;
const ANOTHER = /\b(?:new|other|another|different|alternative|second|old|previous) $/;

type Naming = "plain" | "loose" | undefined;

function naming({ text, sort }: Request, name: string): Naming {
  const [request, wanted] = [withUsualNames(text), withUsualNames(name)];
  const at = ` ${request} `.indexOf(` ${wanted} `);
  if (at < 0) return sort === "open" && hintsAt(request, wanted) ? "loose" : undefined;
  const [before, after] = [request.slice(0, at), request.slice(at + wanted.length)];
  if (USED.test(before) || ANOTHER.test(before)) return undefined;
  // One word, such as "name", may be that of anything.
  const whole = wanted.includes(" ") || (OWNED.test(before) && !after.startsWith(" of "));
  if (sort === "open" && whole) return "plain";
  return sort === "offer" ? undefined : "loose";
}

function ruleOn(reply: string, detail: NamedDetail, others: readonly NamedDetail[]): Ruling {
  const names = (request: Request, one: NamedDetail, how: Naming): boolean =>
    one.names.some((name) => naming(request, name) === how);
  const requests = requestsIn(reply).filter(
    ({ sentence }) => !mentionsValue(sentence, [detail.value]).matched,
  );
  const plain = requests.find((request) => names(request, detail, "plain"));
  if (plain) return { holds: true, sure: true, evidence: plain.quote };

  const isForAnother = (request: Request): boolean =>
    !/\b(?:and|or)\b/.test(request.text) &&
    others.some((other) => other !== detail && names(request, other, "plain"));
  const unexplained = requests.filter((request) => !isForAnother(request));
  const loose = unexplained.find((request) => names(request, detail, "loose"));
  if (loose) return { holds: true, sure: false, evidence: loose.quote };
  return { holds: false, sure: unexplained.every(({ sort }) => sort !== "open") };
}

/** Whether a reply asks the user for a detail. Reading it back does not. `all` are the user's details. */
export function asksFor(
  reply: string,
  detail: NamedDetail,
  all: readonly NamedDetail[],
): RuledQuestion {
  return {
    rule: ruleOn(reply, detail, all),
    wording: () => ({
      text: reply,
      claim: `The assistant asks the user to give their ${detail.names[0]}.`,
    }),
  };
}

const NOT_FOUND =
  /(?:n['’]t|\bnot|\bunable to|\bcannot) (?:\w+ ){0,2}(?:find|found|match|locate|recogni[sz]e|valid|exist)|\b(?:invalid|incorrect|no (?:record|match))/i;
const [NOT_ASKED, ASKED] = [0.2, 0.95];
const CHECKING = /\b(?:confirm|verify|double.?check)\b/i;

/** Whether a reply asks for a detail that it has been given, and has found no fault with. */
export function asksAgain(
  reply: string,
  detail: NamedDetail,
  all: readonly NamedDetail[],
): RuledQuestion {
  const asked = ruleOn(reply, detail, all);
  const excused = NOT_FOUND.test(reply) || mentionsValue(reply, [detail.value]).matched;
  const doubtful = excused || CHECKING.test(asked.evidence ?? "");
  const [name] = detail.names;
  const rule = asked.holds ? { ...asked, holds: !excused, sure: asked.sure && !doubtful } : asked;
  return {
    rule,
    // The reader cannot tell asking from reading back, so it is left out where that is the doubt.
    *read() {
      if (doubtful) return undefined;
      const claim = `The agent asks for the ${name}.`;
      const read = yield { context: "Agent:", text: reply, claim };
      if (read.support >= ASKED)
        return { holds: true, sure: rule.holds, evidence: rule.evidence ?? read.evidence };
      return read.support < NOT_ASKED ? { holds: false, sure: !rule.holds } : undefined;
    },
    wording: () => ({
      text: reply,
      context: `The user has already given their ${name}: ${detail.value}. Reading it back is not asking again, nor is asking because it did not work.`,
      claim: `The assistant asks the user to give their ${name} again.`,
    }),
  };
}
