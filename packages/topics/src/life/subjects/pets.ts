import type { Materials } from "../materials.js";
import type { Subject, Trait } from "../trait.js";
import { DOG_BREEDS, PET_NAMES } from "../values.js";

const HABITS = {
  dog: "drags me round the block every morning",
  cat: "wakes me at dawn for breakfast",
  rabbit: "has chewed through another cable",
  parrot: "has learned to imitate the doorbell",
};

function pet({ pool }: Materials, animal: string, habit: string): Subject {
  const name: Trait = {
    key: `pets/${animal}_name`,
    about: `the ${animal}`,
    ask: `What is my ${animal} called?`,
    draw: () => pool.draw(PET_NAMES),
    say: [
      `My ${animal} is called %.`,
      `I have a ${animal} named %.`,
      `My ${animal}, %, ${habit}.`,
      `I share the place with % the ${animal}.`,
    ],
    nearMisses: [
      `The people across the road have a ${animal} called %.`,
      `A friend's ${animal}, %, was at the vet's this week.`,
    ],
    query: `my ${animal}`,
  };
  const breed: Trait = {
    key: "pets/dog_breed",
    about: "the dog's breed",
    ask: "What breed is my dog?",
    draw: () => pool.draw(DOG_BREEDS),
    say: ["My dog is %a.", "The dog's %a, and stubborn with it."],
    nearMisses: ["Somebody's % stole a sandwich from me once."],
  };
  return { goal: `Talk about the ${animal}`, traits: animal === "dog" ? [name, breed] : [name] };
}

/** The first pet, and a second for a longer life. */
export function pets(materials: Materials): Subject[] {
  const animals = materials.random.shuffle(Object.entries(HABITS)).slice(0, 2);
  return animals.map(([animal, habit]) => pet(materials, animal, habit));
}
