import { seededRandom } from "@doubleblind/core/internal";
import type { Scope } from "../scope.js";
import type { Difficulty } from "../topic/difficulty.js";
import { wordAt } from "../topic/invented-words.js";
import { Inventor } from "../topic/inventor.js";
import { MOTIFS, type Motif } from "./motifs.js";
import type { Problem } from "./problems/problem.js";
import { infer } from "./problems/values.js";
import type { Subject } from "./subject.js";
import type { System } from "./system.js";
import { Workshop } from "./workshop.js";

/** A system and its problems, before they are put into words. */
export interface Course {
  shop: Workshop;
  system: System;
  sections: { motif: Motif; problems: Problem[] }[];
}

function problemsOf(
  shop: Workshop,
  system: System,
  motif: Motif,
  difficulty: Difficulty,
): Problem[] {
  const [recall, worked, reasoned] = motif.problems(system);
  if (difficulty === "easy") return [recall, reasoned];
  return [difficulty === "hard" ? infer(shop, system, motif.links[0]) : recall, worked, reasoned];
}

function draft(shop: Workshop, kinds: typeof MOTIFS, difficulty: Difficulty): Course {
  const root = shop.quantity();
  const motifs: Motif[] = [];
  for (const grow of kinds) {
    const source = shop.random.pick([root, ...motifs.flatMap(({ end }) => [end, end])]);
    motifs.push(grow(shop, source, difficulty === "hard"));
  }
  const system = motifs.flatMap(({ links }) => links);
  const sections = motifs.map((motif) => ({
    motif,
    problems: problemsOf(shop, system, motif, difficulty),
  }));
  return { shop, system, sections };
}

/** Grows a system from a seed, and draws again until no answer is round or repeats another number. */
export function designCourse(subject: Subject, { seed, portions, difficulty }: Scope): Course {
  const random = seededRandom("mechanism", seed, subject.name);
  // Drawn once, or the motifs with fewest numbers to go wrong would be the commonest.
  const kinds = random.shuffle(MOTIFS).slice(0, portions);
  for (;;) {
    const shop = new Workshop(subject, random, new Inventor(random, wordAt(seed)));
    const course = draft(shop, kinds, difficulty);
    if (shop.invent.sound) return course;
  }
}
