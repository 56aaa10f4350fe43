import {
  compare,
  explain,
  predict,
  predictBeyond,
  predictNet,
  weigh,
} from "./problems/directions.js";
import type { Problem } from "./problems/problem.js";
import { apply, diagnose, recallLevel, recallPart } from "./problems/values.js";
import { the } from "./prose/wording.js";
import { altered, type Link, type Quantity, reversed, type System } from "./system.js";
import type { Workshop } from "./workshop.js";

/** A few links that grow from one quantity, and make one section of the handout. */
export interface Motif {
  id: string;
  heading: string;
  /** What the section is about, and what to take from it. Neither gives a direction. */
  opening: string;
  moral: string;
  /** The first starts at the source. */
  links: readonly [Link, ...Link[]];
  /** Where a later motif may grow from. */
  end: Quantity;
  /** The last one's wrong system gives the right answer to the others, so a student can hold it throughout. */
  problems(system: System): [recall: Problem, worked: Problem, reasoned: Problem];
}

type Grow = (shop: Workshop, source: Quantity, hard: boolean) => Motif;

const chain: Grow = (shop, source, hard) => {
  const first = shop.link(source);
  const inward = hard || shop.random.chance(0.3) ? shop.link(first.to) : first;
  const onward = shop.link(inward.to);
  return {
    id: "chain",
    heading: `{From ${source.name} to ${onward.to.name}|What moves ${the(onward.to)}|A chain of effects}`,
    opening: `${the(source)} {reaches|affects|influences} ${the(onward.to)} only {indirectly|at a remove|in stages}.`,
    moral: `{Take the links one at a time|Follow each step in turn|Work along the chain} {before you judge|to find} ${the(onward.to)}.`,
    links: inward === first ? [first, onward] : [first, inward, onward],
    end: onward.to,
    problems: (system) => [
      recallLevel(shop, system, onward),
      diagnose(shop, system, inward, onward),
      shop.random.chance(0.6)
        ? explain(shop, system, source, inward, onward)
        : predict(shop, { moved: source, by: shop.sign() }, onward, reversed(system, onward)),
    ],
  };
};

const exception: Grow = (shop, source) => {
  const rule = { condition: shop.condition(), twist: shop.twist() };
  const early = shop.random.chance(0.5);
  const first = { ...shop.link(source), exception: early ? rule : undefined };
  const onward = { ...shop.link(first.to), exception: early ? undefined : rule };
  const situation = { moved: source, by: shop.sign(), condition: rule.condition };
  return {
    id: "exception",
    heading: `{A rule and its exception|When ${the(onward.to)} surprises you|${the(onward.to)}}`,
    opening: `{How ${the(onward.to)} behaves|What ${the(source)} does next} depends on {the circumstances|the occasion|the setting}.`,
    moral: `{Ask|Check|Establish} which case you are in before {predicting|relying on} ${the(onward.to)}.`,
    links: [first, onward],
    end: onward.to,
    problems: (system) => [
      recallPart(shop, system, first, onward),
      apply(shop, system, source, onward),
      predict(
        shop,
        situation,
        onward,
        altered(system, early ? first : onward, { exception: undefined }),
      ),
    ],
  };
};

const threshold: Grow = (shop, source) => {
  const at = shop.invent.number(source.usual + 10, source.usual + 16);
  const first = { ...shop.link(source), threshold: { at, twist: shop.twist() } };
  const onward = shop.link(first.to);
  return {
    id: "threshold",
    heading: `{The limits of ${the(source)}|When ${the(source)} runs high|A threshold}`,
    opening: `{A small change in ${the(source)} is no guide to a large one|With ${the(source)}, {the starting point matters|much depends on where you begin}}.`,
    moral: `{Look at|Check|Note} where ${the(source)} {stands|is} before {changing|you touch} it.`,
    links: [first, onward],
    end: onward.to,
    problems: (system) => [
      recallPart(shop, system, first, onward),
      apply(shop, system, source, onward),
      predictBeyond(shop, system, first, onward),
    ],
  };
};

const tradeOff: Grow = (shop, source) => {
  const first = shop.link(source);
  const cost = shop.link(first.to);
  const benefit = shop.link(source);
  return {
    id: "trade-off",
    heading: `{A trade-off|Side effects of ${the(source)}|One cause, two results}`,
    opening: `{You cannot use ${the(source)} to set|${the(source)} cannot move} ${the(benefit.to)} without {disturbing|unsettling|also shifting} ${the(cost.to)}.`,
    moral: `{Decide|Settle} {first|beforehand} whether ${the(benefit.to)} or ${the(cost.to)} matters more.`,
    links: [first, cost, benefit],
    end: benefit.to,
    problems: (system) => [
      recallLevel(shop, system, benefit),
      diagnose(shop, system, first, cost),
      weigh(shop, system, benefit, cost),
    ],
  };
};

/** The longer route is the stronger. */
const routes: Grow = (shop, source) => {
  const first = shop.link(source);
  const onward = shop.link(first.to);
  const longer = first.gain * onward.gain;
  const direct = shop.link(source, onward.to, -Math.sign(longer) * shop.random.int(2, 3));
  return {
    id: "routes",
    heading: `{Two routes to ${the(onward.to)}|Effects that compete|${the(source)}, twice over}`,
    opening: `${the(source)} {acts on|reaches|bears on} ${the(onward.to)} {by two routes|along two paths|in two ways}.`,
    moral: `{The two effects on ${the(onward.to)} add up|Add both effects to find ${the(onward.to)}}.`,
    links: [first, onward, direct],
    end: onward.to,
    problems: (system) => [
      recallLevel(shop, system, onward),
      apply(shop, system, source, first, false),
      predictNet(shop, system, direct, onward),
    ],
  };
};

const levers: Grow = (shop, source) => {
  const one = shop.link(source);
  const other = shop.link(shop.quantity(), one.to, -Math.sign(one.gain) * shop.random.int(2, 6));
  return {
    id: "levers",
    heading: `{Two ways to move ${the(one.to)}|Balancing ${the(one.to)}|Two controls}`,
    opening: `${the(one.to)} {answers to|depends on|is set by} both ${the(source)} and ${the(other.from)}.`,
    moral: `{If|When} both {change|move}, {their effects on ${the(one.to)} add up|${the(one.to)} feels the sum}.`,
    links: [one, other],
    end: one.to,
    problems: (system) => [
      recallLevel(shop, system, one),
      diagnose(shop, system, one, other),
      compare(shop, system, one, other),
    ],
  };
};

export const MOTIFS: readonly Grow[] = [chain, exception, threshold, tradeOff, routes, levers];
