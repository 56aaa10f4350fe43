import { fitsPronoun, isAnimal } from "../language/relations.js";
import { contains, wordSet } from "../language/words.js";
import { type Being, nameOf, type Profile, USER } from "./profile.js";
import { isUser, type Statement } from "./statement.js";

/** How many messages back a pronoun may reach. */
const PRONOUN_REACH = 1;
/** A second name for one of these is a change, and not a second person. */
const ONLY_ONE = wordSet("mother father wife husband spouse partner boss boyfriend girlfriend");

function find(profile: Profile, { about, mode }: Statement): Being | undefined {
  const { relation, name, pronoun } = about;
  const { beings, turn } = profile;
  if (pronoun) {
    const near = beings.filter((being) => being.turn >= turn - PRONOUN_REACH);
    return near.findLast((being) => fitsPronoun(being.relation, pronoun));
  }
  const kin = beings.filter(
    (being) =>
      !relation || being.relation === relation || (relation === "pet" && isAnimal(being.relation)),
  );
  if (!name) return kin.at(-1);
  const namesake = kin.findLast((being) => {
    const known = nameOf(profile, being.id);
    return known !== undefined && (contains(known, name) || contains(name, known));
  });
  if (namesake || !relation) return namesake;
  if (mode === "correct" || ONLY_ONE.has(relation)) return kin.at(-1);
  return kin.findLast((being) => !nameOf(profile, being.id));
}

function introduce(profile: Profile, relation: string): Being {
  const count = profile.beings.filter((being) => being.relation === relation).length;
  return { id: count === 0 ? relation : `${relation}_${count + 1}`, relation, turn: profile.turn };
}

/** Finds or opens the record that a statement is about, and makes it the one pronouns mean. */
export function resolveOwner(profile: Profile, statement: Statement): string | undefined {
  const { about, mode } = statement;
  if (isUser(about)) return USER;
  const known = find(profile, statement);
  const being =
    known ?? (about.relation && mode !== "deny" ? introduce(profile, about.relation) : undefined);
  if (!being) {
    // After a stranger is named, "she" no longer means whoever came before.
    if (about.name) for (const other of profile.beings) other.turn = -1;
    return undefined;
  }
  being.turn = profile.turn;
  profile.beings = [...profile.beings.filter((other) => other !== being), being];
  return being.id;
}
