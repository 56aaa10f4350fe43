import type { Subject } from "../subject.js";

/** A method of working, like the Korvath Procedure. */
export const method: Subject = {
  name: "method",
  titles: ["The NAME Procedure", "The NAME Process", "NAME Refining", "The NAME Method"],
  openings: [
    "The NAME method {recovers|draws|separates} {pigment|resin|wax|a mordant} from {spent ore|river clay|kelp ash|peat liquor}. {Its steps are quickly learned|The equipment is simple|Anyone can start a batch}, {but|yet} {every setting disturbs another|the readings pull on one another|no adjustment stays in one place}.",
    "{Glassworks|Dye houses|Small foundries|Paper mills} use the NAME method to {clean|concentrate|stabilise} their {wash water|raw liquor|leftover slurry}. {A batch takes|One run lasts} {most of a day|a whole shift|a night}, so {mistakes are costly|it pays to think ahead|guessing is expensive}.",
  ],
  people: ["a technician", "an operator", "an apprentice", "the shift lead"],
  parts: ["valve", "coil", "filter", "baffle", "siphon", "drum"],
  failures: ["jammed", "clogged", "failed", "seized up"],
  conditions: ["during a NAME run", "with NAME stock", "in a NAME batch"],
  measures: [
    ["heat", "degree", "how hot the kiln runs"],
    ["pressure", "millibar", "the push inside the vessel"],
    ["flow", "litre", "what passes each hour"],
    ["residue", "gram", "what settles in the tray"],
    ["depth", "millimetre", "how thick the bed lies"],
    ["charge", "volt", "the reading across the plates"],
    ["dwell", "minute", "how long a batch rests"],
    ["draught", "litre", "the air drawn in hourly"],
    ["load", "kilogram", "the weight on the press"],
    ["spin", "turn", "the paddle's pace each minute"],
    ["haze", "point", "how cloudy a sample looks"],
    ["crust", "gram", "what dries on the rim"],
  ],
};
