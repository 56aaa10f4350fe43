import { wordSet } from "@doubleblind/match/internal";
import { wordsOf } from "../facts/attributes.js";
import { isSameOwner, narrowest, type Owner, type People } from "../facts/subject.js";

/** Whom a sentence gives a value to. */
export interface Attribution {
  /** Each reading, the likeliest first. None when the sentence names nobody. */
  owners: Owner[];
  /** The words of the sentence before and after the value. */
  lead: string[];
  tail: string[];
}

const POSSESSIVES = wordSet("my your his her their our s");
const HAVING = wordSet("has have owns own adopted got");
const LINKS = wordSet("named called name s is who whose");
const OPENERS = wordSet(
  "the a user s my your his her their best little big older younger elder late",
);
const SELF = wordSet("i you user");
const REACH = 300;

/** The relations in a phrase that are somebody's, unlike those in "a dog groomer" or "a manager". */
function relationsIn(words: readonly string[], people: People): Owner {
  const relations = words.flatMap((word, at) => {
    const relation = people.relations.get(word);
    if (!relation) return [];
    const [before, next] = [words.slice(Math.max(0, at - 3), at), words[at + 1]];
    const marked =
      before.some((one) => POSSESSIVES.has(one) || HAVING.has(one)) ||
      (words.slice(0, at).every((one) => OPENERS.has(one)) && !/^(at|for|in)$/.test(next ?? "")) ||
      next === undefined ||
      LINKS.has(next) ||
      people.names.has(next);
    // "Your job is manager at Acme" names a job, and no boss.
    const predicate = /^(is|am|are|as|re|m)( an?)?( \S+)?$/.test(
      before
        .slice(
          Math.max(
            0,
            before.findLastIndex((one) => /^(is|am|are|as|re|m)$/.test(one)),
          ),
        )
        .join(" "),
    );
    return marked && (!predicate || POSSESSIVES.has(before.at(-1) ?? "")) ? relation : [];
  });
  return narrowest(relations);
}

function ownerIn(words: readonly string[], people: People): Owner | undefined {
  const relations = relationsIn(words, people);
  const possessors = words.filter((_, at) => relations.length === 0 || words[at + 1] === "s");
  const owner = narrowest([
    ...possessors.flatMap((word) => people.names.get(word) ?? []),
    ...relations,
  ]);
  return owner.length > 0 ? owner : undefined;
}

/** "Biscuit is your dog", "Biscuit the dog" and "Biscuit (dog)". */
function ownerAfter(tail: string, people: People): Owner | undefined {
  const phrase = /^\s*(?:is\b|the\b|\(|,\s*(?=my|your|the user))([^,;.)]*)/i.exec(tail)?.[1] ?? "";
  const words = wordsOf(phrase).filter((word) => !OPENERS.has(word) && !/^(name|of)$/.test(word));
  const end = words.findIndex((word) => !people.relations.has(word));
  const owner = words
    .slice(0, end < 0 ? undefined : end)
    .flatMap((w) => people.relations.get(w) ?? []);
  return owner.length > 0 ? narrowest(owner) : undefined;
}

/** A pet that is "next door" is the neighbour's. */
function withNeighbour(owner: Owner, words: readonly string[]): Owner {
  const theirs = /\bnext door\b/.test(words.join(" ")) && isSameOwner(owner, ["pet"]);
  return theirs ? [...owner, "neighbour"] : owner;
}

function opensWithOwner(words: readonly string[], people: People): boolean {
  const first = words.find((word) => !OPENERS.has(word)) ?? "";
  return people.relations.has(first) || people.names.has(first);
}

/** Reads the sentence around a value for the person or pet that it is about. */
export function attribute(
  text: string,
  at: { start: number; end: number },
  people: People,
): Attribution {
  const before =
    text
      .slice(Math.max(0, at.start - REACH), at.start)
      .split(/[.!?]\s|\n/)
      .at(-1) ?? "";
  const after = text.slice(at.end, at.end + REACH).split(/[.!?]\s|\n/)[0] ?? "";
  const phrases = before.split(/[,;]|\b(?:and|but|while)\b/i).map(wordsOf);
  const [lead, tail] = [phrases.flat(), wordsOf(after)];
  const near = phrases.at(-1) ?? [];
  const userLeads = !opensWithOwner(lead, people);

  const owners: Owner[] = [];
  const close = ownerIn(near, people);
  const following = ownerAfter(after, people);
  const earlier = phrases.slice(0, -1).map((words) => ownerIn(words, people));
  if (close) {
    owners.push(withNeighbour(close, [...near, ...tail.slice(0, 3)]));
    // "Lives with her sister in Leeds" is about the user too.
    const aside = /^(in|at|to|on|for|near|from)$/.test(near.at(-1) ?? "");
    if (aside && !opensWithOwner(near, people) && !near.some((word) => LINKS.has(word)))
      owners.push([]);
    // "You and your partner go snowshoeing."
    if (SELF.has(phrases.at(-2)?.at(-1) ?? "")) owners.unshift([]);
    // "Your dog and cat are Biscuit and Miso."
    const joined = people.relations.get(phrases.at(-2)?.at(-1) ?? "");
    if (joined && near.includes("are")) owners.push([joined]);
  } else if (following) {
    owners.push(withNeighbour(following, tail.slice(0, 6)));
  } else if (!near.some((word) => SELF.has(word))) {
    const last = earlier.findLast((owner) => owner !== undefined);
    if (last) owners.push(...(userLeads ? [[], last] : [last]));
  }
  // "Has a golden retriever named Biscuit."
  const named = ownerIn(tail.slice(0, 4), people);
  if (owners.length === 0 && named) owners.push([], named);
  return { owners, lead, tail };
}
