import type { Link, Quantity } from "../system.js";
import { amount, moves, partOf, the } from "./wording.js";

// Each function gives a template: `{a|b}` is settled later, by the seed.

export function introduce(quantity: Quantity): string {
  const [it, { meaning }, level] = [the(quantity), quantity, amount(quantity.usual, quantity)];
  const rests = "{normally|usually|ordinarily} {stands at|sits at|comes to}";
  return `{${[
    `${it} (${meaning}) ${rests} ${level}.`,
    `{Expect|Reckon on|Count on} ${level} for ${it} (${meaning}).`,
    `{Left alone|Undisturbed|At baseline|In a typical case}, ${it} (${meaning}) is ${level}.`,
    `{A normal|The standard|A typical|The usual} ${quantity.name} (${meaning}) is ${level}.`,
  ].join("|")}}`;
}

function rate(link: Link): string {
  const { from, to, gain } = link;
  const [cause, effect, step, part] = [the(from), the(to), amount(gain, to), partOf(link)];
  const adds = gain > 0 ? `adds ${step} to` : `takes ${step} {off|from}`;
  const each = `{each|every} {extra|added|further} ${from.unit} of ${from.name}`;
  return `{${[
    `{Through|By way of|Because of} ${part}, ${each} ${adds} ${effect}.`,
    `${part} {ties|links|couples} ${effect} to ${cause}: ${each} ${gain > 0 ? "raises" : "lowers"} it by ${step}.`,
    `{When|If|Whenever} ${cause} ${moves(1)} by one ${from.unit}, ${effect} ${moves(gain)} by ${step}. {This is the work of ${part}|${part} {is responsible|sees to that|brings this about}}.`,
    `${effect} ${moves(gain)} by ${step} for ${each}, {an effect carried by|a response that depends on|thanks to} ${part}.`,
    `${part} {makes|lets} ${cause} {act on|govern|steer} ${effect}, which ${gain > 0 ? "gains" : "loses"} ${step} for ${each}.`,
  ].join("|")}}`;
}

function threshold({ from, to, gain, threshold: limit }: Link): string[] {
  if (!limit) return [];
  const level = amount(limit.at, from);
  const beyond =
    limit.twist === 0
      ? `a {higher|greater} ${from.name} {leaves ${the(to)} where it is|does nothing to ${the(to)}}`
      : `{each|every} {further|extra} ${from.unit} ${gain > 0 ? "lowers" : "raises"} ${the(to)} {instead|again}, {just as fast|at the same rate}`;
  return [
    `{{That holds|This is true|The rule is good} only until ${the(from)} {reaches|gets to} ${level}|{There is a limit|A threshold comes}, {though|however}, at a ${from.name} of ${level}}. {Beyond that|Past that point|From there on|Above it}, ${beyond}.`,
  ];
}

function exception(link: Link): string[] {
  if (!link.exception) return [];
  const { from, to, gain } = link;
  const instead =
    link.exception.twist === 0
      ? `${the(to)} {ignores|takes no notice of|stops following} ${the(from)}`
      : `${partOf(link)} {works backwards|acts in reverse}, so that a higher ${from.name} means a ${gain > 0 ? "lower" : "higher"} ${to.name}`;
  return [
    `{There is one exception|One case is different|Beginners often miss the exception|Mind the exception|Not always, though}: ${link.exception.condition}, ${instead}.`,
  ];
}

/** All that is true of one link. */
export function describe(link: Link): string[] {
  return [rate(link), ...threshold(link), ...exception(link)];
}
