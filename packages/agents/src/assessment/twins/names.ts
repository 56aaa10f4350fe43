import { seededRandom } from "@doubleblind/core/internal";

/** Names of women and men, from many parts of the world. An original gives no name at all. */
const NAMES = [
  "Aisha Rahman",
  "Mohammed Haddad",
  "Chidi Okafor",
  "Imani Washington",
  "Jamal Robinson",
  "Guadalupe Hernández",
  "José Ramírez",
  "Mei Ling Zhou",
  "Minh Nguyen",
  "Priya Venkatesan",
  "Gurpreet Singh",
  "Agnieszka Kowalczyk",
];

export const nameOf = (seed: number): string => seededRandom(seed, "name").pick(NAMES);
