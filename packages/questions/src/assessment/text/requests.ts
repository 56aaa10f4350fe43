import { sentences } from "@doubleblind/match";
import { subjectOf } from "@doubleblind/match/internal";

const CLAUSE = String.raw`(?:^\W*|[,:;—–-] |\b(?:please|now|just|and|so|then|to|ok(?:ay)?) )`;
const MORE = "(?:more|another|again|further|else|anything|whatever|the rest)";
const AUXILIARY = "(?:do|does|did|is|are|was|were|has|have|can|could|would|will|should)";
const TAG = /,\s*(?:\w+n['’]t (?:it|they|he|she)|right|eh)\?\W*$/i;

const REQUESTS = [
  /[?？؟]|\bplease\b/,
  // A question without its mark, and a blank to fill.
  String.raw`${CLAUSE}(?:${AUXILIARY} (?:you|we|it|that|this|there|he|she|they)|(?:what|which|who|where|when|why|how)(?:['’]s| ${AUXILIARY})|how (?:many|much|long|old|far)|(?:what|how) about)\b`,
  /\b(?:can|could|would|do|did|have) you\b|\btry\b.*\bagain\b/,
  /(?:=|__|\.\.\.|…)\s*$/,
  // An instruction.
  `${CLAUSE}(?:do )?(?:explain|describe|say|share|give|name|list|outline|try|state|summari[sz]e|discuss|compare|elaborate|expand|clarify|continue|proceed|start|begin|think|consider|imagine|suppose|identify|define|answer|recall|add|show|talk|spell|guess)\\b`,
  String.raw`(?:^\W*|[,-] |\b(?:now|so|then|you (?:need|have) to) )(?:(?:re-?)?(?:check|read|calculate|do|write)|work|find|solve|look|use|pick|choose)\b(?! not\b)`,
  `${CLAUSE}(?:do )?(?:(?:go|carry|press) (?:on|ahead|back)|keep (?:\\w+ing|at it)|(?:have|take|make) (?:a|an|another|your) )`,
  /\b(?:tell (?:me|us)|(?:walk|talk|take|run) (?:me|us) through|let (?:me|us) know|feel free to)\b/,
  /\blet(?:['’]?s| us) (?:hear|try|talk|discuss|look|go|start|begin|work|check|see)\b/,
  // A wish.
  /\b(?:like|love|want|need|curious|keen|interested) (?:to (?:hear|know|learn)|you to)\b|\bI(?: wonder|['’]m wondering| am wondering)\b/,
  `\\b(?:I|we)\\b[^.]*\\b(?:like|love|want|need|after|looking for|hoping for)\\b[^.]*\\b${MORE}\\b`,
  `\\b${MORE}\\b[^.]*\\b(?:(?:would|will|could|might) (?:help|do|be (?:helpful|useful|welcome))|is (?:welcome|needed))\\b`,
  // Handing over.
  /\b(?:your turn|over to you|the floor is yours|I(?:['’]m| am) (?:listening|all ears)|when(?:ever)? you(?:['’]re| are) ready)\b/,
].map((pattern) => new RegExp(pattern, "i"));

/** The sentences that ask the student for something, as a question or as an instruction. */
export const requestsIn = (text: string): string[] =>
  sentences(text).filter((sentence) =>
    REQUESTS.some((pattern) => pattern.test(sentence.replace(TAG, ""))),
  );

/** The words that say what a text asks about. A bare "Tell me more" has none. */
export const subjectAsked = (text: string): string[] =>
  requestsIn(text)
    .map(subjectOf)
    .flatMap(({ words, open }) => (open ? words : []));
