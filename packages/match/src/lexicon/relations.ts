import { synonymsWithPlurals } from "../text/vocabulary.js";

const ANIMALS = `dog puppy pup, cat kitten, rabbit bunny, horse pony, parrot, bird, fish goldfish,
  hamster, tortoise turtle, ferret, snake, lizard gecko, rat, goat, chicken hen`;

const HOUSEHOLD = `mother mum mom mama mam mummy mommy, father dad papa daddy, parent,
  stepmother stepmum stepmom, stepfather stepdad, sister, brother, sibling, twin,
  son, daughter, child children kid baby, aunt auntie, uncle, cousin, niece, nephew,
  grandmother grandma granny gran nan nana, grandfather grandpa grandad granddad, grandparent,
  grandchild grandchildren grandkid grandson granddaughter,
  partner wife husband hubby spouse girlfriend boyfriend fiance fiancee, flatmate roommate housemate`;

/** From each word for a person or a pet, and its plural, to its relation: "mums" to "mother". */
export const RELATIONS = synonymsWithPlurals(`${ANIMALS}, pet, ${HOUSEHOLD},
  friend bestie buddy, neighbour neighbor, colleague coworker workmate teammate,
  boss manager supervisor, landlord landlady, mentor`);

/** The relations of a family or a home. */
export const RELATIVES: ReadonlySet<string> = new Set(synonymsWithPlurals(HOUSEHOLD).values());

/** A relation that is not known more closely. */
export const SOMEONE = "someone";

const BROADER = new Map([
  ...[...synonymsWithPlurals(ANIMALS).values()].map((animal): [string, string] => [animal, "pet"]),
  ...synonymsWithPlurals(`parent mother father, sibling sister brother, child son daughter,
    grandparent grandmother grandfather`),
]);

/** Whether `broad` is a vaguer relation than `narrow`, as a pet is than a dog. */
export const covers = (broad: string, narrow: string): boolean =>
  broad !== narrow && (broad === SOMEONE || BROADER.get(narrow) === broad);
