import { amount, isMoved, moves, the } from "../prose/wording.js";
import { type Case, shiftOf } from "../solve.js";
import { altered, type Link, type Quantity, reversed, type System } from "../system.js";
import type { Workshop } from "../workshop.js";
import type { Problem } from "./problem.js";

// Problems with no marker: the right answer and the wrong one use the same terms.

/** Fixes the verbs, so that every system's answer is worded alike. */
function verbs(shop: Workshop): (change: number) => string {
  const [up, down] = [shop.choose(moves(1)), shop.choose(moves(-1))];
  const still = shop.choose("{holds steady|stays unchanged}");
  return (change) => (change === 0 ? still : change > 0 ? up : down);
}

/** An answer that follows a change through `middle`, which no question names in full, to `end`. */
function tracing(
  shop: Workshop,
  middle: Quantity,
  end: Quantity,
  changeIn: (system: System, quantity: Quantity) => number,
): Pick<Problem, "answer" | "fragment"> {
  const verb = verbs(shop);
  const lead = shop.choose("the {{deciding|key|crucial} factor|{middle|intervening} stage} is");
  const so = shop.choose("{so|and so|and therefore}");
  return {
    fragment: `${lead} some other quantity, {but I forget which|whose name escapes me|I think}.`,
    answer(believed) {
      const [before, after] = [changeIn(believed, middle), changeIn(believed, end)];
      // Where an exception cuts the last link, the outcome does not follow from the step before.
      const joint = before !== 0 && after === 0 ? "and yet" : so;
      return {
        text: `${lead} ${the(middle)}, which ${verb(before)}, ${joint} ${the(end)} ${verb(after)}.`,
      };
    },
  };
}

const whatOf = (end: Quantity): string =>
  `{What happens to ${the(end)}|What becomes of ${the(end)}|How does ${the(end)} respond|What do you expect of ${the(end)}}, and {why|by what route|how does that come about}?`;

/** `onward` is the last link of the path. */
export function predict(shop: Workshop, situation: Case, onward: Link, wrong: System): Problem {
  const { moved, by, condition } = situation;
  const change = `${the(moved)} ${isMoved(by)}`;
  return {
    skill: "predict",
    ask: `${condition ? `{Now|This time|On another occasion}, ${condition}, ${change}` : `{Now|In a separate case,|Another time,} ${change} {a little|slightly}`}. ${whatOf(onward.to)}`,
    description: `Predicts ${the(onward.to)}, with the reason`,
    ...tracing(shop, onward.from, onward.to, (system, each) => shiftOf(system, each, situation)),
    wrong,
  };
}

/** A rise that starts above the threshold of `limited`, which the mistaken student forgets. */
export function predictBeyond(
  shop: Workshop,
  system: System,
  limited: Link,
  onward: Link,
): Problem {
  const moved = limited.from;
  const limit = limited.threshold?.at ?? moved.usual;
  const start = shop.invent.number(limit + 1, limit + 3);
  const at = (believed: System, quantity: Quantity, level: number): number =>
    shiftOf(believed, quantity, { moved, by: level - moved.usual });
  return {
    skill: "predict",
    ask: `{Later|Another time|In a separate case}, ${the(moved)} is {already|found to be} at ${amount(start, moved)}, and ${shop.person()} {raises it further|nudges it up|takes it higher still}. ${whatOf(onward.to)}`,
    description: `Predicts ${the(onward.to)}, with the reason`,
    ...tracing(
      shop,
      onward.from,
      onward.to,
      (believed, each) => at(believed, each, start + 1) - at(believed, each, start),
    ),
    wrong: altered(system, limited, { threshold: undefined }),
  };
}

/** Which of two routes wins. The mistaken student sees only the direct one. */
export function predictNet(shop: Workshop, system: System, direct: Link, onward: Link): Problem {
  const situation = { moved: direct.from, by: shop.sign() };
  const verb = verbs(shop);
  const lead = shop.choose("the {indirect|roundabout} {pathway|channel}");
  return {
    ...predict(shop, situation, onward, altered(system, onward, { gain: 0 })),
    fragment: `${lead} comes into it, {but I forget how|I think}.`,
    answer(believed) {
      const net = shiftOf(believed, onward.to, situation);
      const rank = net * situation.by * direct.gain > 0 ? "weaker" : "stronger";
      return {
        text: `${lead}, through ${the(onward.from)}, is the ${rank}, so ${the(onward.to)} ${verb(net)}.`,
      };
    },
  };
}

/** The outcome is given. Two reversed links give it too, for the wrong reason. */
export function explain(
  shop: Workshop,
  system: System,
  moved: Quantity,
  inward: Link,
  onward: Link,
): Problem {
  const situation = { moved, by: shop.sign() };
  const end = onward.to;
  const outcome = shiftOf(system, end, situation) > 0 ? "higher" : "lower";
  return {
    skill: "explain",
    ask: `{When|If} ${the(moved)} ${isMoved(situation.by)}, {you get|the result is} a ${outcome} ${end.name}. {Why|How does that come about|What happens in between}?`,
    description: `Explains how ${the(moved)} reaches ${the(end)}`,
    ...tracing(shop, onward.from, end, (believed, each) => shiftOf(believed, each, situation)),
    wrong: reversed(system, inward, onward),
  };
}

/** What it costs to get more of `benefit.to`. */
export function weigh(shop: Workshop, system: System, benefit: Link, cost: Link): Problem {
  const { from: lever, to: wanted } = benefit;
  const verb = verbs(shop);
  const lead = shop.choose("the {side effect|knock-on effect|other consequence} is");
  return {
    skill: "weigh",
    ask: `${shop.person()} {wants|needs|is after} a {higher|greater} ${wanted.name}, and {can change|controls|may alter} only ${the(lever)}. {Once that is done|When the aim is met|If that succeeds}, {what has become of|what happens to} ${the(cost.to)}, and why?`,
    description: `Weighs ${the(wanted)} against ${the(cost.to)}`,
    fragment: `${lead} {some sort of shift|a change of some kind}, {but I forget which way|I think}.`,
    answer(believed) {
      const by = Math.sign(shiftOf(believed, wanted, { moved: lever, by: 1 }));
      const change = (each: Quantity): string =>
        verb(shiftOf(believed, each, { moved: lever, by }));
      return {
        text: `${lead} that ${the(cost.from)} ${change(cost.from)}, so ${the(cost.to)} ${change(cost.to)}.`,
      };
    },
    wrong: reversed(system, benefit),
  };
}

/** Two levers that pull against each other are raised at once. */
export function compare(shop: Workshop, system: System, one: Link, other: Link): Problem {
  const { to } = one;
  const [first, second] = [shop.random.int(2, 9), shop.random.int(2, 9)];
  const net = (believed: System): number =>
    shiftOf(believed, to, { moved: one.from, by: first }) +
    shiftOf(believed, to, { moved: other.from, by: second });
  const wins = (believed: System): Link => (net(believed) * one.gain > 0 ? one : other);
  // The mistaken student misjudges the second lever by enough to back the loser.
  const even = Math.abs((one.gain * first) / second);
  const misjudged = wins(system) === one ? even * 2 : even / 2;
  if (net(system) === 0) shop.invent.sound = false;
  const verb = verbs(shop);
  const pull = shop.choose("{pull|influence}");
  const lead = shop.choose(`the {stronger|larger|greater} ${pull} comes from`);
  return {
    skill: "compare",
    ask: `{Now|This time|With everything working,} ${the(one.from)} ${isMoved(1)} by ${amount(first, one.from)} and ${the(other.from)} by ${amount(second, other.from)}. {Which {matters|counts for} more|Which change wins}, and what {happens to|becomes of} ${the(to)}?`,
    description: `Compares two effects on ${the(to)}`,
    fragment: `It comes down to how much ${pull} each has, {I think|I suppose}.`,
    answer: (believed) => ({
      text: `${lead} ${the(wins(believed).from)}, so ${the(to)} ${verb(net(believed))}.`,
    }),
    wrong: altered(system, other, { gain: Math.sign(other.gain) * misjudged }),
  };
}
