import type { Statement, Subject } from "../knowledge/statement.js";
import { digits, NUMBER } from "../language/numbers.js";
import { animalOfBreed, relationOf } from "../language/relations.js";
import { type Finding, found } from "./complements.js";
import { properName } from "./values.js";

/** A person or pet as a noun phrase introduces them, and the text that follows. */
export interface Introduction {
  about: Subject;
  findings: Finding[];
  rest: string;
}

const AGED = new RegExp(`^(${NUMBER})[- ]years?[- ]old `, "i");
const NOT_ADJECTIVE =
  /^(?:is|are|was|has|have|and|of|to|with|for|at|in|an?|the|my|as|favou?rite)$|'s$|,$/i;
const NOT_BREED = /^(?:little|old|new|lovely|sweet|big|rescue|beautiful|elderly|young|pet) /;
const MAX_ADJECTIVES = 3;

/** Reads what follows "my" or "a": "older sister, Noor," or "two-year-old beagle called Pip". */
export function readBeing(text: string): Introduction | undefined {
  const age = AGED.exec(text)?.[1];
  const tokens = text
    .replace(AGED, "")
    .replace(/guinea pig/i, "guinea-pig")
    .split(" ");
  const bare = (token = ""): string => token.replace(/(?:'s)?[,.!;:]*$/, "");
  const kindOf = (token?: string): string | undefined =>
    relationOf(bare(token)) ?? animalOfBreed(bare(token));

  let head = tokens.slice(0, MAX_ADJECTIVES + 1).findIndex(kindOf);
  if (head < 0 || tokens.slice(0, head).some((token) => NOT_ADJECTIVE.test(token)))
    return undefined;
  const breed =
    animalOfBreed(bare(tokens[head])) &&
    tokens
      .slice(0, head + 1)
      .map(bare)
      .join(" ");
  const following = tokens[head + 1] ?? "";
  if (tokens[head] === bare(tokens[head]) && /^\p{Ll}/u.test(following) && kindOf(following))
    head += 1;

  const token = tokens[head] ?? "";
  const tail = [token.slice(bare(token).length), ...tokens.slice(head + 1)].join(" ");
  const naming = tail.replace(
    /^,? \(?(?:(?:is |who is |whose name is |'s name is )?(?:called|named) )?/,
    "",
  );
  const name = naming === tail ? undefined : properName(naming);
  return {
    about: { relation: kindOf(token), name },
    findings: [
      ...found("name", name),
      ...found("breed", breed?.replace(NOT_BREED, "")),
      ...found("age", age && digits(age)),
    ],
    rest: (name ? naming.slice(name.length) : tail).replace(/^[,)]+/, "").trimStart(),
  };
}

/** Gives findings their subject. A being of whom nothing is said is still brought up. */
export function statementsAbout(about: Subject, findings: Finding[]): Statement[] {
  if (findings.length > 0) return findings.map((finding) => ({ ...finding, about }));
  return about.relation || about.name ? [{ mode: "mention", about, attribute: "", value: "" }] : [];
}

/** Everyone that a pattern's ends lead into, as in "a dog called Pip and a cat called Fig". */
export function beingsAfter(pattern: RegExp, text: string): Introduction[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const being = readBeing(text.slice(match.index + match[0].length));
    return being && !being.rest.startsWith("'s") ? [being] : [];
  });
}
