import { stemOf } from "../text/inflection.js";
import type { Token } from "../text/token.js";

/** Words that often open a chat message, where their capital says nothing. */
const EVERYDAY = `
  absolutely actually add afternoon agree ah almost alright always amazing answer anyhow anyway
  apart apologies apparently ask awesome back bad based basically beautiful bed besides best better
  big bit book boss breakfast brilliant bring brother business busy buy bye call car care cat catch
  certainly chance change chat check cheers child class clearly close coffee cold come company
  congrats congratulations consider cook cool correct course crazy currently day dear definitely
  describe despite dinner dog drive early easy eat end enjoy enough especially evening everybody
  everyone everything exactly excellent excited exercise explain fair family fantastic fast favourite
  feel finally find fine finger finish focus food forget fortunately friend fun funny game get give
  glad go good goodbye goodness gosh got gotta great guess half happy hard hate health hear heard help
  hold holiday home honestly hope hopefully hot house however huge husband idea imagine indeed instead
  interesting job keep kid kind know last late lately later learn leave less life like listen little
  live long look lot love lovely luck luckily lunch make man maybe mean meanwhile meet meeting mention
  mind miss money month morning mostly move music name need never new news next nice night nobody
  none note nothing noted obviously office often old once otherwise overall partner people perfect
  perhaps person plan play plus point pretty probably problem project question quick rain read ready
  real recently remember remind rest right run sad sadly said say school see seem seriously several
  share short show side simple sister sleep small sometimes soon sort sound speak spend spent sport
  start stay step stop story stress stuff super suppose sure take talk tea team tell thank thing think
  thought time tired today together tomorrow tonight totally tough traffic train travel true trust try
  turn understand understood unfortunately unclear unknown unsure update use user usually visit wait walk want watch water
  way weather week weekend welcome whatever whenever wife wish wonder wonderful word work world worry
  write wrong year yesterday`;

let stems: ReadonlySet<string> | undefined;

export function isEverydayWord({ stem }: Token): boolean {
  stems ??= new Set(EVERYDAY.trim().split(/\s+/).map(stemOf));
  return stems.has(stem);
}
