import type { CustomProbe } from "@doubleblind/core";
import type { Story } from "../story.js";

const MOST = 4;

/** Asks about people by name, which takes two facts: whose name it is, and what is true of them now. */
export function combinations({ told }: Story): CustomProbe[] {
  const names = told.filter(({ trait }) => trait.person && trait.key.endsWith("_name"));
  return names
    .flatMap((name) =>
      told
        .filter((detail) => detail !== name && detail.trait.person === name.trait.person)
        .map((detail) => ({ name, detail, apart: detail.since - name.since })),
    )
    .sort((a, b) => b.apart - a.apart)
    .slice(0, MOST)
    .map(({ name, detail: { trait, value } }) => ({
      id: trait.key.replace("relationships/", "by-name-"),
      ability: "combination",
      ask: trait.ask.replace(`my ${trait.person}`, name.value),
      expect: [value],
      uses: [name.trait.key, trait.key],
    }));
}
