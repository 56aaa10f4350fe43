import type { Random } from "@doubleblind/core/internal";
import type { Link, Quantity } from "../system.js";

const CHOICE = /\{([^{}]*\|[^{}]*)\}/;

/** Settles every `{one|other}` in a text, innermost first. */
export function choose(template: string, random: Random): string {
  let text = template;
  while (CHOICE.test(text)) {
    text = text.replace(CHOICE, (_, choices: string) => random.pick(choices.split("|")));
  }
  return text;
}

export const capitalised = (text: string): string =>
  text.replace(/(?<=^|[.?] )\p{Ll}/gu, (letter) => letter.toUpperCase());

export const the = ({ name }: Quantity): string => `the ${name}`;

export const partOf = ({ part }: Link): string => `the ${part.word} ${part.kind}`;

export const amount = (count: number, { unit }: Quantity): string =>
  `${Math.abs(count)} ${unit}${Math.abs(count) === 1 ? "" : "s"}`;

/** A verb for a change of this sign, as a choice of wordings. */
export const moves = (sign: number): string =>
  sign > 0 ? "{rises|goes up|climbs|increases}" : "{falls|goes down|drops|decreases}";

export const isMoved = (sign: number): string =>
  sign > 0 ? "is {raised|increased|pushed up}" : "is {lowered|reduced|brought down}";
