/** Something that can be measured, and can go up or down. */
export interface Quantity {
  /** An invented word and a noun: "velmoth pressure". */
  name: string;
  noun: string;
  /** In the singular. */
  unit: string;
  /** What it measures. */
  meaning: string;
  /** Where it stands when nothing is disturbed. */
  usual: number;
}

/** What becomes of a link where its ordinary rule ends: it stops, or it runs backwards. */
export type Twist = 0 | -1;

/** One quantity moves another. */
export interface Link {
  from: Quantity;
  to: Quantity;
  /** How far `to` moves when `from` rises by one. Negative if it falls. */
  gain: number;
  /** The part that carries the effect, and whose failure cuts it. */
  part: { word: string; kind: string };
  /** Applies to however much of `from` lies above `at`. */
  threshold?: { at: number; twist: Twist } | undefined;
  exception?: { condition: string; twist: Twist } | undefined;
}

/** Links that form no circle. */
export type System = readonly Link[];

/** The system with one link altered, which is how a misconception is made. */
export function altered(system: System, link: Link, change: Partial<Link>): System {
  return system.map((each) => (each === link ? { ...link, ...change } : each));
}

export function reversed(system: System, ...links: Link[]): System {
  return links.reduce((sofar, link) => altered(sofar, link, { gain: -link.gain }), system);
}

/** Two parts have each other's jobs. */
export function confused(system: System, one: Link, other: Link): System {
  return altered(altered(system, one, { part: other.part }), other, { part: one.part });
}
