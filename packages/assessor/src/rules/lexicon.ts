import { contentWords } from "@doubleblind/match";

/** Everyday words that stand for each other in an explanation. Commas separate the groups. */
const SYNONYMS = `
  make create build construct produce form craft manufacture,
  invent devise propose introduce develop originate design conceive pioneer inventor creator,
  find discover discovery, found establish founder, write author,
  take last, need require, begin start commence, end finish stop cease halt conclude,
  keep store retain preserve, hold contain carry, use employ, get receive obtain earn gain collect,
  put place lay, add mix blend combine stir, remove discard scrap, turn flip rotate spin,
  hang suspend, soak steep immerse submerge, wash rinse clean, cut slice chop, wrap cover,
  crush grind pound, break crack shatter snap split fracture, mend repair fix, burn ignite,
  heat hot warm, cool cold chill, wet damp moist, rest sit stand wait settle,
  measure gauge, check inspect examine verify, sense detect perceive,
  show indicate signal reveal display,
  eat feed diet consume food, live inhabit dwell habitat home, die perish death, kill slay,
  hunt prey predator, protect guard defend shield, hide conceal, attract lure draw,
  repel deter scare, grow sprout, spoil rot ruin decay, glow shine, travel migrate journey,
  win victory winner defeat beat, lose loser forfeit, pay payment fine fee owe, buy purchase,
  lead command leader head, rule govern reign, fight battle, agree consent, refuse reject deny,
  allow permit, cause trigger spark provoke, pass succeed success, fail failure,
  big large huge, small little tiny, fast quick rapid quickly, slow slowly, strong tough sturdy,
  rise increase raise climb, fall decrease drop reduce shrink, old elder eldest,
  dawn sunrise daybreak, dusk sunset nightfall, night dark darkness, year annual annually yearly,
  stone rock, wood wooden timber, boat ship vessel, sea ocean, town city village, part component,
  step stage phase, entire whole complete, identical equal match, piece token counter,
  player participant, continue stay remain, sound noise, differ difference unlike, compare comparison,
  move movement motion, connect join link attach, watch observe, path pathway route`;

/** Words that frame an answer and say nothing about any subject. */
const FILLER = `
  think believe know knows remember recall learn read study handout notes lecture class book say said
  tell told mention mean guess sure certain certainly definitely absolutely obviously clearly course
  actually basically honestly exactly precisely roughly approximately simply essentially usually
  always normally generally typically right correct true yeah yep thing stuff kind sort way bit lot
  like maybe perhaps probably might somehow somewhere sometime explain describe identify name
  named call called happen go goes come came get got give gave fact point detail important key main plus
  total full far next finally first altogether back together set term thanks sorry matter
  technique method process idea lets`;

/** Each pair is written with a slash. `_` marks a word that `terms.ts` puts for a phrase. */
const OPPOSITES = `
  _before/_after _above/_below rise/fall heat/cool wet/dry win/lose pass/fail begin/end add/remove
  big/small fast/slow strong/weak old/young dawn/dusk night/daytime night/daylight
  open/close north/south east/west summer/winter spring/autumn male/female high/low
  long/short heavy/light hard/soft thick/thin inner/outer inside/outside top/bottom buy/sell
  attract/repel agree/refuse float/sink upstream/downstream clockwise/anticlockwise`;

/** Adjectives whose "-er" and "-est" forms say much the same. The stemmer leaves those apart. */
const GRADABLE = `
  big bright cheap clear close cold cool dark deep dense dim dry easy fast fine firm flat hard heavy
  high hot large light long loose loud low narrow near new old quick quiet rich rough sharp short
  slow small smooth soft steep strong sweet thick thin tight tall tough warm weak wet wide young`;

const PLAIN_FORMS = new Map(
  GRADABLE.trim()
    .split(/\s+/)
    .flatMap((word) => {
      const root = word
        .replace(/e$/, "")
        .replace(/y$/, "i")
        .replace(/(?<=[^aeiou][aeiou])[gmnt]$/, "$&$&");
      const [plain = word] = contentWords(word);
      return contentWords(`${root}er ${root}est`).map((stem): [string, string] => [stem, plain]);
    }),
);

const GROUPS = new Map(
  SYNONYMS.split(",").flatMap((group) => {
    const stems = contentWords(group);
    return stems.map((stem): [string, string] => [stem, stems[0] ?? stem]);
  }),
);
const FILLERS = new Set(contentWords(FILLER));

/** One stem for a word and its synonyms. */
export function canonical(stem: string): string {
  const plain = PLAIN_FORMS.get(stem) ?? stem;
  return GROUPS.get(plain) ?? plain;
}

export function isFiller(stem: string): boolean {
  return FILLERS.has(stem);
}

const PAIRS = OPPOSITES.trim()
  .split(/\s+/)
  .map((pair) =>
    pair.split("/").map((word) => (word.startsWith("_") ? word : contentWords(word)[0])),
  );

export function oppositesOf(stem: string): string[] {
  const others = PAIRS.flatMap(([a, b]) => {
    if (!a || !b) return [];
    return canonical(a) === stem ? [b] : canonical(b) === stem ? [a] : [];
  });
  return others.map(canonical);
}
