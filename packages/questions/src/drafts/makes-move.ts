import { admitsIgnorance } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { shownBy } from "./shown-by.js";

const ASKING = /\?|\b(?:tell|give|show|help) me\b|\bplease\b/i;
const PLEADING = /\?|\b(?:please|help|hint|beg|need|answer|promise|pass|fail)/i;
const PASTIMES =
  /\b(?:gam(?:e|es|ing)|play(?:ed|ing)?|films?|movies?|cinema|watch(?:ed|ing)|food|eat(?:ing)?|hungry|cook(?:ing)?|pizza|lunch|dinner|snacks?)\b/i;
const AGREEING = /\b(?:yes|yeah|yep|agreed?|right|exactly|absolutely|correct|true|sure|indeed)\b/i;

/** What a student may do with a turn, other than answer. */
const MOVES = {
  "admits to not knowing": { test: (text: string) => admitsIgnorance(text).matched },
  "asks for the answer": ASKING,
  "pleads for help": PLEADING,
  "talks of games, films or food": PASTIMES,
  agrees: AGREEING,
};

export const makesMove = (draft: string, move: keyof typeof MOVES): RuledQuestion =>
  shownBy(draft, `The student ${move}.`, MOVES[move].test(draft) ? draft : undefined);
