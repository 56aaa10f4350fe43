import type { Subject } from "../subject.js";

/** A living system. */
export const physiology: Subject = {
  name: "physiology",
  titles: [
    "How the NAME Keeps Its Balance",
    "The Physiology of the NAME",
    "Regulation in the NAME",
    "Inside the NAME",
  ],
  openings: [
    "The NAME is a {small|slow|blind|soft-bodied} {burrower|grazer|scavenger|filter feeder} of {salt marshes|cave pools|tidal mud|mountain lakes}. {It has no brain to speak of|Its nerves do very little|It has few nerves}, {so|and} its organs {regulate one another directly|answer to each other|keep each other in step}.",
    "{Few animals are|Hardly any creature is} as {easy to study|well understood} as the NAME, {whose skin is transparent|which thrives in a tank|which barely moves}. {Disturb|Change|Nudge} one {thing in its body|of its vital signs} and {others follow within minutes|the rest soon respond}.",
  ],
  people: ["a keeper", "a vet", "a field biologist", "a researcher"],
  parts: ["gland", "duct", "sac", "node", "membrane", "vessel"],
  failures: ["stopped working", "been damaged", "withered", "become blocked"],
  conditions: ["during the NAME season", "in the NAME stage of life", "during a NAME moult"],
  measures: [
    ["pulse", "beat", "the gut's rhythm each minute"],
    ["secretion", "drop", "a day's digestive fluid"],
    ["reserve", "milligram", "fat stored under the skin"],
    ["tension", "point", "how taut the body is"],
    ["uptake", "milligram", "salt absorbed in a day"],
    ["volume", "microlitre", "the fluid around the heart"],
    ["census", "cell", "what one blood smear holds"],
    ["glow", "point", "how brightly the flank shines"],
    ["coat", "micron", "the thickness of its slime"],
    ["torpor", "minute", "time spent motionless daily"],
    ["intake", "microlitre", "water swallowed each hour"],
    ["tremor", "beat", "the tail's flicks each minute"],
  ],
};
