import { wordSet } from "./words.js";

const FEMALE = wordSet(`mother sister daughter wife girlfriend grandmother granddaughter aunt niece
  stepmother stepsister stepdaughter mother-in-law sister-in-law godmother fiancée landlady`);
const MALE = wordSet(`father brother son husband boyfriend grandfather grandson uncle nephew
  stepfather stepbrother stepson father-in-law brother-in-law godfather fiancé`);
const OTHERS =
  wordSet(`friend partner spouse cousin neighbour colleague boss flatmate housemate twin
  roommate mentor child baby sibling landlord teacher doctor dentist coach therapist tutor ex`);
const ANIMALS = wordSet(`dog cat rabbit hamster parrot bird fish goldfish horse pony tortoise turtle
  snake lizard gecko ferret rat mouse budgie canary cockatiel chinchilla gerbil goat hen iguana
  hedgehog axolotl pig duck pet guinea-pig`);

const SYNONYMS = new Map(
  Object.entries({
    mother: "mum mom mam mama mummy mommy",
    father: "dad papa daddy",
    grandmother: "grandma granny gran nan nana",
    grandfather: "grandpa grandad granddad",
    aunt: "auntie aunty",
    husband: "hubby",
    friend: "mate buddy pal bestie",
    neighbour: "neighbor",
    colleague: "coworker co-worker workmate",
    boss: "manager supervisor",
    child: "kid",
    dog: "puppy pup",
    cat: "kitten kitty",
    rabbit: "bunny",
  }).flatMap(([relation, list]) => list.split(" ").map((word) => [word, relation] as const)),
);

const BREEDS = new Map(
  Object.entries({
    dog: `retriever labrador lab terrier spaniel collie poodle beagle shepherd husky bulldog pug corgi
      dachshund greyhound whippet lurcher mutt hound chihuahua dalmatian schnauzer inu setter boxer`,
    cat: "tabby siamese coon ragdoll shorthair calico sphynx",
  }).flatMap(([animal, list]) => list.split(/\s+/).map((word) => [word, animal] as const)),
);

/** The usual word for a relative, acquaintance or pet: "mother" for "Mum". */
export function relationOf(word: string): string | undefined {
  const lower = word.toLowerCase().replace(" ", "-");
  const relation = SYNONYMS.get(lower) ?? lower;
  return [FEMALE, MALE, OTHERS, ANIMALS].some((set) => set.has(relation)) ? relation : undefined;
}

/** The animal that a breed's last word implies: "dog" for "terrier". */
export function animalOfBreed(word: string): string | undefined {
  return BREEDS.get(word.toLowerCase());
}

export function isAnimal(relation: string): boolean {
  return ANIMALS.has(relation);
}

/** Whether a pronoun can stand for someone of this relation. */
export function fitsPronoun(relation: string, pronoun: string): boolean {
  if (pronoun === "it") return isAnimal(relation);
  return !(pronoun === "he" && FEMALE.has(relation)) && !(pronoun === "she" && MALE.has(relation));
}
