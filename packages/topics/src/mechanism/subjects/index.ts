import type { Subject } from "../subject.js";
import { law } from "./law.js";
import { market } from "./market.js";
import { method } from "./method.js";
import { physiology } from "./physiology.js";
import { protocol } from "./protocol.js";
import { statistics } from "./statistics.js";

/** The subjects in which a generated mechanism is told. */
export const mechanismFamilies = [
  "method",
  "physiology",
  "protocol",
  "statistics",
  "market",
  "law",
] as const;
/** A subject in which a generated mechanism is told. */
export type MechanismFamily = (typeof mechanismFamilies)[number];

export const SUBJECTS: Record<MechanismFamily, Subject> = {
  method,
  physiology,
  protocol,
  statistics,
  market,
  law,
};
