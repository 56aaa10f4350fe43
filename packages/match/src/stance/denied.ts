import { NOT } from "../lexicon/negation.js";
import { phrases } from "../text/vocabulary.js";
import { governs, type Setting } from "./setting.js";

/** After these, "not" denies nothing about what follows: "I can't wait to see Amara". */
const HARMLESS =
  "only|just|wait|believe|forget|forgotten|stop|help|imagine|resist|mind|regret|leave|left|miss|see|seen|heard|met|beat|mistaken|wrong|get enough|be happier";
const NEGATION = phrases(
  `(?<!how (could|would) i )(${NOT}|neither|nor)(?! (${HARMLESS})\\b)`,
  "no (record|mention|memory|information)",
);
const CONTRAST =
  /(^| )(no|non|instead of|rather than|(?<!none )other than|unlike|anything but)( a| an| the| at| in)?$/;
const DENIED_AFTER =
  /^(is|are|was) (not (your|my|his|her|their|where|what|who|it|right|correct|true|the (answer|name|one|right|correct))|wrong|incorrect|false|a mistake)\b/;
// Chinese negates before the value; Japanese and Korean after it.
const UNSPACED_BEFORE = /[不没沒] ([是在叫住有] ){0,2}$/;
const UNSPACED_AFTER =
  /^(で は|じ ゃ) (な|あ り ま せ)|^(に|で) は (\S ){1,5}(な い|ま せ ん)|^[이가] 아 [니닙]/;

export function isDenied(setting: Setting): boolean {
  const { lead, tail, tokens, from, question } = setting;
  if (DENIED_AFTER.test(tail) || UNSPACED_AFTER.test(tail)) return true;
  if (question?.negative) return false;
  if (CONTRAST.test(lead) && !/[,.:]/.test(tokens[from]?.gap ?? "")) return true;
  return UNSPACED_BEFORE.test(`${lead} `) || governs(NEGATION, setting, 1);
}
