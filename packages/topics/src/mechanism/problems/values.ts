import { amount, isMoved, partOf, the } from "../prose/wording.js";
import { type Symptom, shiftOf, suspects } from "../solve.js";
import { altered, confused, type Link, type Quantity, reversed, type System } from "../system.js";
import type { Workshop } from "../workshop.js";
import type { Problem } from "./problem.js";

// Problems whose answer is a name or a number, which is then the marker.

function counterpart(system: System, { from, to }: Link): Link {
  const link = system.find((each) => each.from === from && each.to === to);
  if (!link) throw new RangeError(`Nothing links ${the(from)} to ${the(to)}.`);
  return link;
}

export function recallPart(shop: Workshop, system: System, link: Link, other: Link): Problem {
  const { kind } = link.part;
  const job = shop.choose("{carries|passes on|transmits} that {influence|effect}");
  return {
    skill: "recall",
    ask: `{What {links|connects|joins}|What is it that {ties|couples}} ${the(link.from)} to the ${link.to.noun}?`,
    description: `Names what links ${the(link.from)} to the ${link.to.noun}`,
    fragment: `Some ${kind} ${job}, {but the name escapes me|though I forget which|I think}.`,
    answer(believed) {
      const found = counterpart(believed, link);
      return { text: `${partOf(found)} ${job}.`, marker: found.part.word };
    },
    wrong: confused(system, link, other),
  };
}

export function recallLevel(shop: Workshop, system: System, link: Link): Problem {
  const { to } = link;
  const rests = shop.choose("{ordinarily|typically|generally} {rests|lies|stands}");
  return {
    skill: "recall",
    ask: `{What is the {usual|normal|standard} ${to.name}|What figure is {usual|normal} for ${the(to)}}?`,
    description: `Knows the usual ${to.name}`,
    fragment: `The ${to.noun} ${rests} at some number of ${to.unit}s, {but I forget how many|I think}.`,
    answer(believed) {
      const level = amount(believed.find((each) => each.to.name === to.name)?.to.usual ?? 0, to);
      return { text: `${the(to)} ${rests} at ${level}.`, marker: level };
    },
    wrong: altered(system, link, { to: { ...to, usual: shop.invent.number(60, 290) } }),
  };
}

/** Works a new case forwards, along a path that ends with `last`. */
export function apply(
  shop: Workshop,
  system: System,
  moved: Quantity,
  last: Link,
  named = true,
): Problem {
  const { to } = last;
  // A later answer may have to name this quantity, and then no question does.
  const it = named ? the(to) : `the ${to.noun}`;
  const settles = shop.choose("{settles at|ends up at|works out at|comes out at}");
  const levelIn = (believed: System, by: number): number =>
    to.usual + shiftOf(believed, to, { moved, by });
  const wrong = reversed(system, last);
  const by = shop.invent.fitting(shop.random.shuffle([-5, -4, -3, -2, 2, 3, 4, 5]), (step) => [
    levelIn(system, step),
    levelIn(wrong, step),
  ]);
  return {
    skill: "apply",
    ask: `{Suppose|Say|Imagine} ${the(moved)} ${isMoved(by)} by ${amount(by, moved)} {from normal|on an ordinary day|in an ordinary case}. {Where does that leave ${it}|What figure do you get for ${it}|What does ${it} become}?`,
    description: `Calculates ${it}`,
    fragment: `The ${to.noun} ${settles} {some other number of|a different number of} ${to.unit}s.`,
    answer(believed) {
      const level = amount(levelIn(believed, by), to);
      return { text: `${it} ${settles} ${level}.`, marker: level };
    },
    wrong,
  };
}

/** Works a case backwards, from an effect to its cause. */
export function infer(shop: Workshop, system: System, link: Link): Problem {
  const { from, to } = link;
  const by = shop.invent.fitting(shop.random.shuffle([-9, -8, -7, -6, 6, 7, 8, 9]), (step) => [
    from.usual + step,
    from.usual - step,
    to.usual + step * link.gain,
  ]);
  const seen = shiftOf(system, to, { moved: from, by });
  const stood = shop.choose("must have {stood at|reached|moved to}");
  const levelIn = (believed: System): number =>
    from.usual + seen / counterpart(believed, link).gain;
  const wrong = reversed(system, link);
  const short = link.threshold ? ", and no limit was passed" : "";
  return {
    skill: "infer",
    ask: `In an ordinary case, ${shop.person()} {finds|records|notes} the ${to.noun} at ${amount(to.usual + seen, to)}. Only ${the(from)} was {changed|altered|adjusted}${short}. {What was it set to|What was its new figure}?`,
    description: `Works back to ${the(from)}`,
    fragment: `The ${from.noun} ${stood} something {unusual|out of the ordinary}.`,
    answer(believed) {
      const level = amount(levelIn(believed), from);
      return { text: `${the(from)} ${stood} ${level}.`, marker: level };
    },
    wrong,
  };
}

/** `sound` is seen to work, and `broken` is not. */
export function diagnose(shop: Workshop, system: System, sound: Link, broken: Link): Problem {
  const moved = broken.from === sound.to ? sound.from : broken.from;
  const symptoms: Symptom[] = [
    { moved: sound.from, watched: sound.to, responds: true },
    { moved, watched: broken.to, responds: false },
  ];
  const failed = shop.random.pick(shop.subject.failures);
  const still = `${the(broken.to)} {does not budge|stays put|never moves}`;
  const rest = moved === sound.from ? still : `it {ignores|takes no notice of} ${the(moved)}`;
  const follower = sound.to === broken.to ? the(sound.to) : `the ${sound.to.noun}`;
  return {
    skill: "diagnose",
    ask: `{When|As} ${shop.person()} {varies|alters|adjusts} ${the(sound.from)}, ${follower} {follows|responds|reacts} {as it should|normally|correctly}, {but|yet} ${rest}. {Where is the fault|What has gone wrong|Which part is to blame}?`,
    description: `Finds why ${the(broken.to)} is stuck`,
    fragment: `Some ${broken.part.kind} has ${failed}, {but I can't say which|I suppose|somewhere}.`,
    answer(believed) {
      const [culprit, ...others] = suspects(believed, symptoms);
      if (!culprit || others.length > 0) throw new RangeError("The symptoms fit no single fault.");
      return { text: `${partOf(culprit)} has ${failed}.`, marker: culprit.part.word };
    },
    wrong: confused(system, sound, broken),
  };
}
