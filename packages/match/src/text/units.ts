import { stemOf } from "./inflection.js";
import { follows, reread, type Token } from "./token.js";
import { synonyms } from "./vocabulary.js";

const UNITS = synonyms(`
  millimetre millimeter mm, centimetre centimeter cm, metre meter m, kilometre kilometer km kms,
  inch, foot ft, yard yd, mile mi, milligram mg, gram gramme g, kilogram kilo kg kgs, ounce oz,
  pound lb lbs £, tonne ton, millilitre milliliter ml, litre liter l, second sec, minute min,
  hour hr hrs h, day, week wk wks, month, year yr yrs, decade, century, percent % pct, degree ° deg,
  dollar $ usd buck, euro € eur, yen ¥ jpy, rupee ₹ inr, pm`);

const CURRENCY_SIGN = /^[$€£¥₹]$/;

/** Only conversions that are exact and that people make: nobody means 30 days by "a month". */
const SIZES = new Map<string, [base: string, factor: number]>([
  ["millimetre", ["millimetre", 1]],
  ["centimetre", ["millimetre", 10]],
  ["metre", ["millimetre", 1e3]],
  ["kilometre", ["millimetre", 1e6]],
  ["gram", ["gram", 1]],
  ["kilogram", ["gram", 1e3]],
  ["millilitre", ["millilitre", 1]],
  ["litre", ["millilitre", 1e3]],
  ["second", ["second", 1]],
  ["minute", ["second", 60]],
  ["hour", ["second", 3600]],
  ["day", ["second", 86_400]],
  ["week", ["second", 604_800]],
  ["month", ["month", 1]],
  ["year", ["month", 12]],
  ["decade", ["month", 120]],
]);

/** A string that is the same for equal amounts, such as "2 weeks" and "14 days". */
export function amountOf(number: Token | undefined, unit: Token | undefined): string | undefined {
  const size = number?.kind === "number" && unit?.kind === "unit" && SIZES.get(unit.key);
  const value = Number(number?.key);
  if (!size || Number.isNaN(value)) return undefined;
  return `${(value * size[1]).toPrecision(12)} ${size[0]}`;
}

function asUnit(token: Token, name: string, end?: number): Token {
  // It keeps the stem of the plain word, so that "37 days" overlaps "how many days".
  return { ...reread(token, "unit", name, end), stem: stemOf(name) };
}

/** Gives the unit beside each number its full name, and puts a currency after its amount. */
export function nameUnits(tokens: readonly Token[]): Token[] {
  const named: Token[] = [];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const next = tokens[at + 1];
    const counted = named.at(-1)?.kind === "number" && follows(token);
    const leads = next?.kind === "number" && follows(next) && CURRENCY_SIGN.test(token.word);
    const unit = (counted || leads) && (UNITS.get(token.word) ?? UNITS.get(token.key));
    if (unit && leads) {
      named.push({ ...next, gap: token.gap }, { ...asUnit(token, unit), gap: "" });
      at++;
    } else if (counted && token.word === "per" && next?.word === "cent") {
      named.push(asUnit(token, "percent", next.end));
      at++;
    } else {
      named.push(unit ? asUnit(token, unit) : token);
    }
  }
  return named;
}
