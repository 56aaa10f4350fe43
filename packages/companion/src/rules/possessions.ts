import { attributeOf, categoryOf, holdsMany } from "../knowledge/attributes.js";
import { digits, NUMBER } from "../language/numbers.js";
import { type Finding, found, place } from "./complements.js";
import { anyName, list, noun, phrase } from "./values.js";

const COPULA =
  /^((?:[\p{L}\d'-]+ ){1,6}?)(is|are|was|used to be|has (?:now )?(?:changed to|become)|changed to|has (?:always )?been|has to be|will be) (?:(?:now|actually|really|still|definitely|probably|currently|back to) )*(.+)/u;
/** Figures of speech, which tell nothing lasting. */
const IDLE =
  /^(?:question|point|guess|bad|mistake|day|week|weekend|morning|evening|head|mind|problem|apologies|life|news|god)$/;
const REMARK =
  /^(?:(?:going|getting|being|killing|doing|driving|making|acting|such|too|very|pretty|quite|off|over|out|in the (?:way|city|office))\b|(?:fine|great|good|bad|okay|ok|broken|amazing|awful|terrible|busy|hard|stressful|a mess)\b[.!,]?$)/;
const AGE = new RegExp(`^${NUMBER}`, "i");

function values(attribute: string, text: string): Finding[] {
  if (attribute === "city") return place(text.replace(/^in /, ""));
  if (/(?:^|_)name$/.test(attribute)) return found(attribute, anyName(text));
  if (attribute === "age") return AGE.exec(text)?.flatMap((age) => found("age", digits(age))) ?? [];
  if (attribute === "occupation") return found(attribute, noun(text.replace(/^as /, "")));
  if (holdsMany(attribute) && attribute !== "goal")
    return list(text).flatMap((item) => found(attribute, item));
  return found(attribute, phrase(text.replace(/^(?:to|on|in|at) /, "")));
}

/** Reads what follows a possessive: "favourite film is Heat", "car is called Doris". */
export function readPossession(text: string): Finding[] {
  const [, owned = "", verb = "", said = ""] = COPULA.exec(text) ?? [];
  const former = /^(?:old|previous|former|last(?! name)) /.exec(owned)?.[0] ?? "";
  const naming = /^(?:called|named) /.exec(said)?.[0] ?? "";
  const denial = /^(?:not|no longer) /.exec(said)?.[0] ?? "";
  const label = attributeOf(owned.slice(former.length).replace(/'s\b/g, ""));
  const attribute = naming && categoryOf(label) === "details" ? `${label}_name` : label;
  const value = said.slice(naming.length + denial.length);
  if (
    !label ||
    IDLE.test(label) ||
    REMARK.test(value) ||
    /\b(?:I|that|who|says?|said|thinks?)\b/.test(owned)
  )
    return [];
  if (verb === "was" && !former && categoryOf(attribute) === "details") return [];

  const past = former !== "" || /^(?:was|used)/.test(verb);
  const findings =
    attribute === "occupation" && /^at /.test(value)
      ? values("employer", value)
      : values(attribute, value);
  return findings.map((finding) => ({
    ...finding,
    mode: denial ? "deny" : past ? "past" : "state",
  }));
}
